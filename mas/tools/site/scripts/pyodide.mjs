// Runs `main()` of one of the Python modules in this folder, inside Pyodide.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const { modules, module, mounts } = await json(process.stdin);
const { loadPyodide } = createRequire(`${modules}/`)("pyodide");

// Column positions only serve to underline source text, and none is shipped.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
pyodide.mountNodeFS("scripts", import.meta.dirname);
try {
  pyodide.pyimport(`scripts.${module}`).main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
