"""A route names its screen as text, so mypy can't see whether the two agree. The source is read."""

import ast
import re

import pytest

from mas.tools.site.files import WEB

PAGE = WEB / "page"
ROUTE = re.compile(r'^(\w+)(?:: To\[(.+)\])? = (?:Route|To)\("(\w+)", "([\w.]+)"', re.M)
ROUTES = {
    name: rest for name, *rest in ROUTE.findall((PAGE / "shell/routes.py").read_text("utf-8"))
}


def cases(annotation):
    return {case.strip().rpartition(".")[2] for case in annotation.split("|")}


@pytest.mark.parametrize("name", ROUTES)
def test_a_screen_takes_what_its_route_gives(name):
    given, written_name, screen = ROUTES[name]
    module, _dot, kind = screen.rpartition(".")
    source = ast.parse((PAGE / f"{module.replace('.', '/')}.py").read_text("utf-8"))
    [found] = [node for node in source.body if getattr(node, "name", "") == kind]
    loads = [node for node in found.body if getattr(node, "name", "") == "load"]
    taken = ast.unparse(loads[0].args.args[1].annotation) if loads else "None"
    assert written_name == name
    assert cases(given or "None") <= cases(taken)


def test_the_routes_that_the_table_opens_by_name_exist_and_take_nothing():
    sources = "".join(path.read_text("utf-8") for path in (PAGE / "table").glob("*.py"))
    names = re.findall(r'"open", "(\w+)"', sources)
    assert names and [ROUTES[name][0] for name in names] == [""] * len(names)
