// The interpreter that PyScript is told to use: Pyodide, given our archives as its library.
// As a worker, the same script makes the snapshot that web/boot/snapshot.js asks for.
import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { orNever } from "./prefetched.js";
import { applyDifference, difference } from "./difference.js";

export { version };

// Pyodide would run each asyncio callback on a stack of its own (JSPI). The app has no use for
// that, and it now and then crashes the tab in Chromium.
delete WebAssembly.Suspending;

const OUR_OPTIONS = { createPyodideModule, lockFileContents: EMPTY_LOCK_FILE };

function install(pyodide, rest) {
  pyodide.FS.writeFile("/lib/rest", new Uint8Array(rest), { canOwn: true });
  pyodide.runPython("__import__('sitecustomize').add_the_rest()");
}

// Pyodide's own snapshot is a head and all of its memory. Ours has a difference instead.
const restoring = ({ head, memory }) => ({
  _loadSnapshot: head,
  async createPyodideModule(settings) {
    const [module, changes] = await Promise.all([createPyodideModule(settings), memory]);
    applyDifference(module.HEAPU32, changes);
    return module;
  },
});

export async function loadPyodide(options) {
  const { rest, fail, stop } = mas.runtime;
  const snapshot = await mas.runtime.snapshot;
  try {
    const pyodide = await load({ ...options, ...OUR_OPTIONS, ...(snapshot && restoring(snapshot)) });
    pyodide._api.on_fatal = stop; // Pyodide has no public hook for it.
    if (snapshot) pyodide.runPython("__import__('random').seed()");
    mas.installed = orNever(rest).then(([archive]) => archive && install(pyodide, archive));
    return pyodide;
  } catch (error) {
    fail(error);
    throw error;
  } finally {
    delete mas.runtime; // Lets go of the downloads.
  }
}

async function snapshotOf([wasm, start, rest]) {
  const interpreter = Promise.all([WebAssembly.compile(wasm), start]);
  globalThis.mas = { runtime: { interpreter, fail: reportError } };
  let before;
  const pyodide = await load({
    ...OUR_OPTIONS,
    indexURL: "./",
    _makeSnapshot: true,
    // The memory is noted just where a start from the snapshot stops: before Python's `main`.
    createPyodideModule(settings) {
      settings.onRuntimeInitialized = () => (before = settings.HEAPU32.slice());
      return createPyodideModule(settings);
    },
  });
  install(pyodide, rest);
  pyodide.runPython("__import__('sitecustomize').preload()");
  const whole = pyodide.makeMemorySnapshot().buffer;
  const headLength = new Uint32Array(whole)[1];
  return [whole.slice(0, headLength), difference(before, new Uint32Array(whole, headLength))];
}

if (!globalThis.document) {
  onmessage = ({ data }) => snapshotOf(data).then((parts) => postMessage(parts), reportError);
}
