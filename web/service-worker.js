// Serves the site from its offline copy. The build puts RELEASE in front of this script.
//
// A worker takes over as soon as every file of its release is stored and verified. That changes
// nothing for a page that is already open: all but the page itself and the manifest have
// content-hashed addresses, and an older release's files stay for as long as a tab may need them.
import { digestOf, openStore, rebuilt, snapshotKey, unpacked } from "./boot/store.js";

const ROOT = new URL("./", location.href).href;
const PAGE = "";
const PATHS = [PAGE, ...Object.keys(RELEASE.digests)];

const isHashed = (path) => path.startsWith("assets/");
const keyOf = (path) => ROOT + path + (isHashed(path) ? "" : `?release=${RELEASE.id}`);

/** Whether `bytes` is this release's file, and not a captive portal's page or another release's. */
async function isGenuine(path, bytes) {
  // Some hosts add to HTML, so the page is known by its mark.
  if (path === PAGE) return new TextDecoder().decode(bytes).includes(RELEASE.id);
  return (await digestOf(bytes)) === RELEASE.digests[path];
}

async function fetchGenuine(path) {
  // First whatever the page has just fetched, however the host marked it; then the real thing.
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(ROOT + path, { cache });
    const file = unpacked(response, path);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (response.ok && bytes && (await isGenuine(path, bytes))) return rebuilt(file, bytes);
  }
  throw new Error(`${ROOT + path} is not the file that this release needs`);
}

/** Stores whichever files are missing. What arrives is kept even if others fail. */
async function fill() {
  const store = await openStore();
  const stored = new Set((await store.keys()).map(({ url }) => url));
  const missing = PATHS.filter((path) => !stored.has(keyOf(path)));
  const results = await Promise.allSettled(
    missing.map(async (path) => store.put(keyOf(path), await fetchGenuine(path))),
  );
  const failure = results.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

async function dropOtherReleases() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(ROOT)).length > 1) return;
  const store = await openStore();
  const keys = await store.keys();
  if (registration.installing || registration.waiting) return;
  const needed = new Set([...PATHS.map(keyOf), ROOT + snapshotKey(RELEASE.id)]);
  await Promise.all(keys.filter(({ url }) => !needed.has(url)).map((key) => store.delete(key)));
}

async function answer(path) {
  const store = await openStore().catch(() => undefined);
  const stored = await store?.match(keyOf(path)).catch(() => undefined);
  if (stored) return stored;
  if (!PATHS.includes(path)) return unpacked(await fetch(ROOT + path), path); // Another release's.
  try {
    const response = await fetchGenuine(path);
    await store?.put(keyOf(path), response.clone()).catch(() => {});
    return response;
  } catch {
    return Response.error();
  }
}

function evictedNotice() {
  const head = '<!doctype html><meta name="viewport" content="width=device-width"><title>Mas</title>';
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(head + RELEASE.evictedNotice, { headers });
}

async function reportTo(port, pageRelease) {
  skipWaiting(); // See `urge` in boot/offline.js.
  const complete = await fill().then(
    () => true,
    () => false,
  );
  port.postMessage({ release: RELEASE.id, complete });
  if (complete && pageRelease === RELEASE.id) await dropOtherReleases();
}

// Without it, the page could not even say that something is missing.
const STYLE = PATHS.find((path) => path.startsWith("assets/style."));

async function answerWithPage(request) {
  const [page, style] = await Promise.all([PAGE, STYLE].map(answer));
  if (page.ok && style.ok) return page;
  // The host may have moved on to a newer release, whose page then fetches its own files.
  return fetch(request).catch(evictedNotice);
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => event.waitUntil(reportTo(event.ports[0], event.data.release)));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(ROOT)) return;
  const path = address.slice(ROOT.length).replace(/^index\.html$/, PAGE);
  if (path === PAGE) event.respondWith(answerWithPage(event.request));
  else if (isHashed(path) || PATHS.includes(path)) event.respondWith(answer(path));
});
