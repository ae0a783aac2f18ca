// The interpreter that PyScript is told to use: Pyodide, given our archives as its library.
import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

export { version };

// Pyodide would run each asyncio callback on a stack of its own (JSPI). The app has no use for
// that, and it now and then crashes the tab in Chromium.
delete WebAssembly.Suspending;

// The boot script reports a failed download, and there is then nothing to go on with.
const orNever = (download) => download.catch(() => new Promise(() => {}));

export async function loadPyodide(options) {
  const { pieces, faces, fail, stop } = window.mas.runtime;
  const [, , app] = await orNever(pieces);
  try {
    const pyodide = await load({
      ...options,
      createPyodideModule,
      lockFileContents: EMPTY_LOCK_FILE,
      fsInit: (files) => files.writeFile("/lib/app", new Uint8Array(app), { canOwn: true }),
    });
    pyodide._api.on_fatal = stop; // Pyodide has no public hook for it.
    await orNever(faces);
    return pyodide;
  } catch (error) {
    fail(error);
    throw error;
  } finally {
    delete window.mas.runtime; // Lets go of the downloads.
  }
}
