// Pyodide has no option for files that are already at hand. Within its bundle only, these stand
// in for two globals, and give it what the boot script has downloaded and compiled meanwhile.

// The boot script reports a failed download, and there is then nothing to go on with.
export const orNever = (download) => download.catch(() => new Promise(() => {}));

async function prefetched(url) {
  const [module, start] = await orNever(mas.runtime.interpreter);
  return url.pathname.endsWith(".wasm") ? module : new Response(start);
}

async function instantiate(compiled, imports) {
  const module = await compiled;
  // Pyodide only logs a failure here, such as a lack of memory, and then waits for ever.
  const instance = await WebAssembly.instantiate(module, imports).catch(mas.runtime.fail);
  return { module, instance };
}

export { prefetched as fetch, instantiate as "WebAssembly.instantiateStreaming" };
