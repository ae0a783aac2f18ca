// What this browser can do.

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Some browsers throw when storage is blocked.
  }
}

export const workers = serviceWorkers();

/** The name of the text that says why Python cannot run here, if it cannot. */
export function obstacle() {
  if (!window.WebAssembly) return "noWasm";
  if (!WebAssembly.Tag || !window.DecompressionStream) return "tooOld";
}
