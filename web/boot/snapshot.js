// Starting Python and importing the game is the same work every time. So the device does it once,
// in a worker, and keeps the memory that results. No game is dealt there, and no setting is read.
import { downloads, release, scripts } from "./config.js";
import { digestOf, openStore, snapshotKey } from "./store.js";

const KEY = snapshotKey(release);

/** This release's snapshot, or nothing if it is missing or damaged. */
export async function storedSnapshot() {
  try {
    const stored = await (await openStore()).match(KEY);
    const bytes = await stored.arrayBuffer();
    return (await digestOf(bytes)) === stored.headers.get("Digest") ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export const dropSnapshot = async () => (await openStore()).delete(KEY);

export async function makeSnapshot() {
  const store = await openStore();
  const read = async (name) => (await store.match(downloads[name].url)).arrayBuffer();
  const files = await Promise.all(["pyodide.wasm.bin", "library.bin", "app.bin"].map(read));
  const worker = new Worker(scripts.pyodide, { type: "module" });
  try {
    const { data: bytes } = await new Promise((onmessage, onerror) => {
      Object.assign(worker, { onmessage, onerror }).postMessage(files, files);
    });
    await store.put(KEY, new Response(bytes, { headers: { Digest: await digestOf(bytes) } }));
    performance.mark("mas:snapshot");
  } finally {
    worker.terminate();
  }
}
