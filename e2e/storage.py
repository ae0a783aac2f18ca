"""The page’s database, reached without the app, and files in and out of the page."""

import json

from e2e.browsing import wait_ready
from e2e.history import past_games, store
from tests.app.storage.saved_games import Device

_ROWS = """async (table) => {
  const database = await new Promise((resolve) => {
    indexedDB.open("mas").onsuccess = (event) => resolve(event.target.result);
  });
  const rows = database.transaction(table).objectStore(table);
  const keys = rows.getAllKeys(), texts = rows.getAll();
  await new Promise((resolve) => (texts.onsuccess = resolve));
  database.close();
  return keys.result.map((key, index) => [key, texts.result[index]]);
}"""


def stored(page, table):
    return dict(page.evaluate(_ROWS, table))


def put(page, **tables):
    store(page, tables)


def long_history(games):
    """A backup of that many finished games."""
    return json.dumps(json.loads(Device().backup()) | past_games(games)).encode()


def reload(page):
    page.reload(wait_until="commit")
    wait_ready(page)


def open_data(page):
    page.click("[data-value=settings]")
    page.click("dialog [data-value=data]")
    page.wait_for_selector("#link")


def import_file(page, content):
    with page.expect_file_chooser() as chooser:
        page.click("[data-action=choose_file]")
    chooser.value.set_files({"name": "file", "mimeType": "text/plain", "buffer": content})


def downloaded(page, action, value=None):
    """The text of the file that a button hands out."""
    with page.expect_download() as download:
        page.click(f"[data-action={action}]" + (f'[data-value="{value}"]' if value else ""))
    return download.value.path().read_text(encoding="utf-8")
