// The offline copy of the site, filled by both the boot script and the service worker.

/** Each address has a cache of its own, as one host may carry several copies of the site. */
export const openStore = () => caches.open(`mas:${new URL("./", location.href).pathname}`);

/** The same as `digest` in the build. */
export async function digestOf(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** `response` with `body`, minus any redirect: Safari refuses those from a service worker. */
export function rebuilt(response, body = response.body) {
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  // Streaming compilation insists on the type, and a plain host may leave out the charset.
  if (response.url.includes(".wasm.")) headers.set("Content-Type", "application/wasm");
  if (response.url.endsWith(".txt")) headers.set("Content-Type", "text/plain; charset=utf-8");
  return new Response(body, { headers });
}

/** A file as it is stored. The host has each `.bin` compressed, and the service worker has not. */
export function unpacked(response, path) {
  if (!response.ok || response.headers.has("Unpacked")) return response;
  if (!path.endsWith(".bin")) return rebuilt(response);
  const file = rebuilt(response, response.body.pipeThrough(new DecompressionStream("gzip")));
  file.headers.set("Unpacked", "gzip");
  return file;
}

/** Where a release keeps the snapshot of Python's memory that this device has made. */
export const snapshotKey = (release) => `snapshot?release=${release}`;
