// The interpreter that PyScript is told to use: Pyodide, given our archives as its library.
import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

export { version };

export async function loadPyodide(options) {
  const { pieces, fail } = window.mas.runtime;
  // The boot script reports a failed download, and there is then nothing to start.
  const [, , app] = await pieces.catch(() => new Promise(() => {}));
  try {
    return await load({
      ...options,
      createPyodideModule,
      lockFileContents: EMPTY_LOCK_FILE,
      fsInit: (files) => files.writeFile("/lib/app", new Uint8Array(app), { canOwn: true }),
    });
  } catch (error) {
    fail(error);
    throw error;
  } finally {
    delete window.mas.runtime; // Lets go of the downloads.
  }
}
