// Chromium keeps the machine code that it has compiled beside a stored file, but only if the file
// has an address. Ours are put together from checked bytes, and so have none. Fetching one through
// the service worker gives it one.
import { downloads, scripts } from "./config.js";
import { openStore } from "./store.js";
import { workers } from "./support.js";

const CODE = [downloads["pyodide.wasm.bin"].url, scripts.pyodide, scripts.pyscript];

export async function allowCodeCaching() {
  if (!workers.controller) return;
  const store = await openStore();
  for (const url of CODE) if ((await store.match(url))?.url === "") await store.add(url);
}
