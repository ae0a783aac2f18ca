// Starting Python and importing the game is the same work every time. So the device does it once,
// in a worker, and keeps the memory that results. No game is dealt there, and no setting is read.
import { downloads, release, scripts } from "./config.js";
import { digestOf, openStore, snapshotKey } from "./store.js";

const KEY = snapshotKey(release);

/**
 * This release's snapshot, if there is one. Its short head is enough to set Pyodide up, while the
 * memory is still being read and checked.
 */
export async function storedSnapshot() {
  try {
    const stored = await (await openStore()).match(KEY);
    const [file, length] = [await stored.blob(), Number(stored.headers.get("Head-Length"))];
    const head = await file.slice(0, length).arrayBuffer();
    const memory = file.arrayBuffer().then(async (bytes) => {
      if ((await digestOf(bytes)) === stored.headers.get("Digest")) return new Uint32Array(bytes, length);
      throw new Error("The snapshot is damaged");
    });
    return { head, memory };
  } catch {
    return undefined;
  }
}

export const dropSnapshot = async () => (await openStore()).delete(KEY);

export async function makeSnapshot() {
  const store = await openStore();
  const read = async (name) => (await store.match(downloads[name].url)).arrayBuffer();
  const files = await Promise.all(["pyodide.wasm.bin", "start.bin", "rest.bin"].map(read));
  const worker = new Worker(scripts.pyodide, { type: "module" });
  try {
    const { data: parts } = await new Promise((onmessage, onerror) => {
      Object.assign(worker, { onmessage, onerror }).postMessage(files, files);
    });
    const bytes = await new Blob(parts).arrayBuffer();
    const headers = { Digest: await digestOf(bytes), "Head-Length": parts[0].byteLength };
    await store.put(KEY, new Response(bytes, { headers }));
    performance.mark("mas:snapshot");
  } finally {
    worker.terminate();
  }
}
