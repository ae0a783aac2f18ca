"""The page's database, reached without the app."""

from e2e.browsing import wait_ready

_OPEN = """const database = await new Promise((resolve) => {
  indexedDB.open("mas").onsuccess = (event) => resolve(event.target.result);
});"""


def stored(page, table):
    script = f"""async (table) => {{
      {_OPEN}
      const rows = database.transaction(table).objectStore(table);
      const keys = rows.getAllKeys(), texts = rows.getAll();
      await new Promise((resolve) => (texts.onsuccess = resolve));
      database.close();
      return keys.result.map((key, index) => [key, texts.result[index]]);
    }}"""
    return dict(page.evaluate(script, table))


def put(page, **tables):
    script = f"""async (tables) => {{
      {_OPEN}
      const transaction = database.transaction(Object.keys(tables), "readwrite");
      for (const [table, rows] of Object.entries(tables)) {{
        for (const key in rows) transaction.objectStore(table).put(rows[key], key);
      }}
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      database.close();
    }}"""
    page.evaluate(script, tables)


def reload(page):
    page.reload(wait_until="commit")
    wait_ready(page)
