// Fetches the large files, all at once and each only once.
import { downloads } from "./config.js";
import { digestOf, openStore, rebuilt } from "./store.js";
import { workers } from "./support.js";

export class DownloadError extends Error {}

/** Whether the service worker answers this page's requests. */
export const fromStore = Boolean(workers?.controller);

const total = Object.values(downloads).reduce((sum, { size }) => sum + size, 0);
let received = 0;

async function receive(response, size, onProgress) {
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk; (chunk = (await reader.read()).value); length += chunk.length) {
    bytes.set(chunk, length);
    received += chunk.length;
    onProgress(received / total);
  }
  if (length !== size) throw new RangeError(`${length} bytes instead of ${size}`);
  return bytes;
}

// The browser's own cache may not keep a file this large, and the worker would fetch it again.
async function keep({ url, digest }, response, bytes) {
  if ((await digestOf(bytes)) !== digest) return;
  await (await openStore()).put(url, rebuilt(response, bytes));
}

const keeping = [];

/** Resolves once what has been downloaded is stored, or could not be. The worker finds out which. */
export const kept = () => Promise.all(keeping);

export async function download(name, onProgress) {
  const file = downloads[name];
  try {
    const response = await fetch(file.url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    if (fromStore) return response;
    const bytes = await receive(response, file.size, onProgress);
    keeping.push(keep(file, response, bytes).catch(() => {}));
    return rebuilt(response, bytes);
  } catch (error) {
    throw new DownloadError(`${file.url}: ${error.message}`);
  }
}
