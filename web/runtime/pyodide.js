// The interpreter that PyScript is told to use: Pyodide, given our archives as its library.
// As a worker, the same script makes the snapshot that web/boot/snapshot.js asks for.
import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { withoutZeros, withZeros } from "./sparse.js";

export { version };

// Pyodide would run each asyncio callback on a stack of its own (JSPI). The app has no use for
// that, and it now and then crashes the tab in Chromium.
delete WebAssembly.Suspending;

const OUR_OPTIONS = { createPyodideModule, lockFileContents: EMPTY_LOCK_FILE };

// The boot script reports a failed download, and there is then nothing to go on with.
const orNever = (download) => download.catch(() => new Promise(() => {}));

function install(pyodide, app) {
  pyodide.FS.writeFile("/lib/app", new Uint8Array(app), { canOwn: true });
  pyodide.runPython("__import__('sitecustomize').add_app()");
}

export async function loadPyodide(options) {
  const { interpreter, game, fail, stop } = mas.runtime;
  const [, , snapshot] = await orNever(interpreter);
  try {
    const _loadSnapshot = snapshot && withZeros(snapshot);
    const pyodide = await load({ ...options, ...OUR_OPTIONS, _loadSnapshot });
    pyodide._api.on_fatal = stop; // Pyodide has no public hook for it.
    const [app] = await orNever(game);
    if (snapshot) pyodide.runPython("__import__('random').seed()");
    else install(pyodide, app);
    return pyodide;
  } catch (error) {
    fail(error);
    throw error;
  } finally {
    delete mas.runtime; // Lets go of the downloads.
  }
}

async function snapshotOf([wasm, library, app]) {
  const interpreter = Promise.all([WebAssembly.compile(wasm), library]);
  globalThis.mas = { runtime: { interpreter, fail: reportError } };
  const pyodide = await load({ ...OUR_OPTIONS, indexURL: "./", _makeSnapshot: true });
  install(pyodide, app);
  pyodide.runPython("__import__('sitecustomize').preload()");
  return withoutZeros(pyodide.makeMemorySnapshot().buffer);
}

if (!globalThis.document) {
  onmessage = ({ data }) => snapshotOf(data).then((bytes) => postMessage(bytes, [bytes]), reportError);
}
