// Fetches the large files, all at once and each only once.
import { downloads } from "./config.js";
import { digestOf, openStore, rebuilt, unpacked } from "./store.js";
import { workers } from "./support.js";

export class DownloadError extends Error {
  /** `reason` names the text to show, if the cause is known. */
  constructor(url, reason) {
    super(`${url}: ${reason ?? "not loaded"}`);
    Object.assign(this, { url, reason });
  }
}

/** Whether the service worker answers this page's requests. */
export const fromStore = Boolean(workers?.controller);

/** Over plain HTTP a browser computes no digests. */
export const canVerify = Boolean(window.crypto?.subtle);

const total = Object.values(downloads).reduce((sum, { size }) => sum + size, 0);
let received = 0;
let onReceived = () => {};

const ROUND_TRIP = 400_000; // About as many unpacked bytes as arrive while a request is on its way.

/** Resolves when it is time to ask for the last file, for it to follow the others without a gap. */
export const onlyLeft = (name) =>
  new Promise((resolve) => {
    onReceived = () => total - received < downloads[name].size + ROUND_TRIP && resolve();
  });

async function receive(response, size, onProgress) {
  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk; (chunk = (await reader.read()).value); length += chunk.length) {
    bytes.set(chunk, length);
    received += chunk.length;
    onReceived();
    onProgress(received / total);
  }
  if (length !== size) throw new RangeError(`${length} bytes instead of ${size}`);
  return bytes;
}

const keeping = [];

/** Resolves once what has been downloaded is stored, or could not be. The worker finds out which. */
export const kept = () => Promise.all(keeping);

/** Gives `use` the file as it arrives, and returns its outcome once the file is known to be whole. */
export async function download(name, onProgress, use = (response) => response.arrayBuffer()) {
  const { url, size, digest } = downloads[name];
  const giveUp = (reason) => Promise.reject(new DownloadError(url, reason));
  const response = await fetch(url).catch(() => giveUp());
  if (!response.ok) return giveUp();
  // The service worker may take over in the middle of a start.
  const arriving = unpacked(response, url);
  if (fromStore) return use(arriving);
  const used = use(arriving.clone());
  used.catch(() => {}); // A fault of the download is the better explanation.
  const bytes = await receive(arriving, size, onProgress).catch(() => giveUp("cutOff"));
  if (canVerify && (await digestOf(bytes)) !== digest) return giveUp("damaged");
  // The browser's own cache may not keep a file this large, and the worker would fetch it again.
  const keep = async () => (await openStore()).put(url, rebuilt(arriving, bytes));
  keeping.push(keep().catch(() => {}));
  return used;
}
