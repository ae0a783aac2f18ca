// Runs pack.py in Pyodide, because bytecode only suits the Python version that compiled it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const { modules, mounts } = await json(process.stdin);
const { loadPyodide } = createRequire(`${modules}/`)("pyodide");

// Column positions only serve to underline source text, and none is shipped.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
try {
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
