// Finds out why the game did not start, and clears away what would spoil another try.
import { downloads } from "./config.js";
import { canVerify, DownloadError, fromStore } from "./download.js";
import { digestOf, openStore } from "./store.js";

const PATIENCE_MS = 5000;

async function isHostReachable() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch("robots.txt", { cache: "no-store", signal });
  return (await response.text()).startsWith("User-agent"); // and not a captive portal
}

/** A file that is there to be had, and yet was not loaded, has been blocked in the browser. */
async function whyNotLoaded(url) {
  if (fromStore) return (await (await openStore()).match(url)) ? "blocked" : "evicted";
  if (!(await isHostReachable())) return "cutOff";
  const response = await fetch(url).catch(() => undefined);
  if (!response) return "blocked";
  const { type } = await response.blob();
  return response.ok && !type.startsWith("text/html") ? "blocked" : "cutOff";
}

/** Whether there were any. The service worker fetches them again. */
async function dropDamagedFiles() {
  const store = await openStore();
  let found = false;
  for (const { url, digest } of Object.values(downloads)) {
    const stored = await store.match(url);
    if (stored && (await digestOf(await stored.arrayBuffer())) !== digest) {
      found = await store.delete(url);
    }
  }
  return found;
}

/** The name of the text that says what is wrong. */
export async function diagnose(error) {
  if (error instanceof DownloadError) {
    if (error.reason === "damaged") {
      // Replaces the copy in the HTTP cache, which would be used for a year.
      await fetch(error.url, { cache: "reload" }).catch(() => {});
    }
    return error.reason ?? whyNotLoaded(error.url).catch(() => (fromStore ? "evicted" : "cutOff"));
  }
  if (fromStore && (await dropDamagedFiles().catch(() => false))) return "damaged";
  return error instanceof WebAssembly.CompileError && canVerify ? "tooOld" : "crashed";
}
