// What this browser can do.

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Some browsers throw when storage is blocked.
  }
}

export const workers = serviceWorkers();

// Each came late to one of the browsers in mas/tools/site/browsers.py.
const isRecent = () =>
  WebAssembly.Tag && window.DecompressionStream && CSS.supports("selector(:has(a)) and (top: 1dvh)");

/** The name of the text that says why Python cannot run here, if it cannot. */
export function obstacle() {
  if (location.protocol === "file:") return "fromDisk";
  if (window.origin === "null") return "sandboxed";
  if (!window.WebAssembly) return "noWasm";
  if (!isRecent()) return "tooOld";
}
