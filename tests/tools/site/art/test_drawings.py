import re
import struct
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from mas.engine.moves import Move
from mas.tools.site.art import APP_ICONS, icons, svg
from page.ui.widgets import card_face

ART = Path(__file__).parents[4] / "web/art"


@pytest.mark.parametrize("path", sorted(ART.glob("*.svg")), ids=lambda path: path.name)
def test_an_inlined_drawing_refers_to_nothing(path):
    encoded = re.fullmatch(r'url\("data:image/svg\+xml,([^"#\n]+)"\)', svg.css_url(svg.load(path)))
    drawing = unquote(encoded[1])
    assert ElementTree.fromstring(drawing).tag == "{http://www.w3.org/2000/svg}svg"
    assert not re.search(r"href|url\(", drawing)


def test_a_used_part_is_copied_in_with_its_placing_also_from_another_file(tmp_path):
    parts = '<defs><path id="dot" d="M0 0"/><use id="red" href="#dot" fill="red"/></defs>'
    (tmp_path / "parts.svg").write_text(svg.document("0 0 1 1", parts))
    (tmp_path / "a.svg").write_text(
        svg.document("0 0 9 9", '<use href="parts.svg#red" opacity=".5"/>')
    )
    copied = '<g opacity=".5"><g fill="red"><path d="M0 0" /></g></g>'
    assert svg.load(tmp_path / "a.svg") == svg.document("0 0 9 9", copied)


@pytest.mark.parametrize("name", APP_ICONS)
def test_app_icons_have_their_stated_size(name):
    size, _ = APP_ICONS[name]
    assert struct.unpack_from(">II", (ART / name).read_bytes(), 16) == (size, size)


@pytest.fixture
def project(tmp_path):
    lucide = tmp_path / "lucide-static/icons"
    lucide.mkdir(parents=True)
    for name in ("x", "undo-2", "unused"):
        (lucide / f"{name}.svg").write_text("<svg/>")
    (tmp_path / "page/screens").mkdir(parents=True)
    return tmp_path


def test_only_icons_in_use_are_shipped(project):
    (project / "page/screens/menu.py").write_text("""icon("x") + f"{icon('undo-2')}" """)
    assert re.findall(r"\.icon-([\w-]+)", icons.css(project, project / "page")) == ["undo-2", "x"]


def test_an_unknown_icon_names_its_file(project):
    (project / "page/table.py").write_text('icon("kurbits")')
    with pytest.raises(ValueError, match=r'table\.py asks for the icon "kurbits"'):
        icons.css(project, project / "page")


def test_a_face_shows_its_label_twice_and_is_hidden_from_screen_readers():
    root = ElementTree.fromstring(card_face(Move.parse("JH")))
    assert list(root.itertext()) == ["J", "J"]
    assert root.get("aria-hidden") == "true"
    assert {"suit-H", "rank-J"} <= set(root.get("class").split())
