// Pyodide allocates shared memory in order to sleep on it, which a page's main thread may not do.
// Chrome reports the attempt as deprecated, so within Pyodide's bundle the memory is ordinary.

function unsharedMemory(limits) {
  return new globalThis.WebAssembly.Memory({ ...limits, shared: false });
}

export { unsharedMemory as "WebAssembly.Memory" };
