// Starts the slimmed WebAssembly on the trimmed library, and again from a snapshot of that.
import { copyFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const { modules, folder } = await json(process.stdin);
const { loadPyodide } = createRequire(`${modules}/`)("pyodide");
copyFileSync(`${modules}/pyodide/pyodide-lock.json`, `${folder}/pyodide-lock.json`);

try {
  const first = await loadPyodide({ indexURL: folder, _makeSnapshot: true });
  first.FS.writeFile("/lib/rest", readFileSync(`${folder}/rest`));
  first.runPython("import sitecustomize; sitecustomize.add_the_rest(); import asyncio, segno.encoder");
  const snapshot = first.makeMemorySnapshot();
  // web/runtime/pyodide.js takes a snapshot apart there.
  if (new Uint32Array(snapshot.buffer)[1] !== snapshot.length - first._module.HEAPU32.byteLength) {
    throw new Error("a snapshot's second word no longer says where its memory begins");
  }
  const second = await loadPyodide({ indexURL: folder, _loadSnapshot: snapshot });
  await second.runPythonAsync("await asyncio.sleep(0.001); segno.encoder.encode('Mas')");
} catch (error) {
  console.error(`Python does not start as the build has changed it: ${error.message}`);
  process.exitCode = 1;
}
