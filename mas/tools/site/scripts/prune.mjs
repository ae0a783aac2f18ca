// Drops the WebAssembly's exports that aren't kept, and the code that only they led to.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";

const { modules, file, kept } = await json(process.stdin);
const graph = kept.map((name) => ({ name, export: name, root: true }));
writeFileSync(`${file}.json`, JSON.stringify(graph));

// Those that Pyodide is built with. With more, Binaryen might write what a browser can't read.
const features = [
  ...["bulk-memory", "bulk-memory-opt", "call-indirect-overlong", "exception-handling"],
  ...["multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"],
].map((name) => `--enable-${name}`);
const tool = `${modules}/binaryen/bin/wasm-metadce`;
execFileSync(process.execPath, [tool, file, ...features, "-f", `${file}.json`, "-o", file], {
  stdio: ["ignore", "ignore", "inherit"],
});
