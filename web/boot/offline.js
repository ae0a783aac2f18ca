// Registers the service worker, and keeps `mas.offline` and `mas.updateReady` true to the facts.
import { announce, mas } from "./bridge.js";
import { release } from "./config.js";
import { workers } from "./support.js";

const TAKEOVER_MS = 1000;

function ask(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.postMessage({ release }, [port2]);
  });
}

async function report(registration) {
  if (registration.active) {
    const stored = await ask(registration.active);
    announce({
      offline: stored.complete ? "ready" : "incomplete",
      // A page that bypassed the worker may be the newer of the two.
      updateReady: stored.complete && stored.release !== release && Boolean(workers.controller),
    });
  } else {
    announce({ offline: registration.installing ?? registration.waiting ? "pending" : "incomplete" });
  }
}

/**
 * Chromium stops the old worker to let a new one take over, but a request that comes just then
 * starts it again, for minutes. The new one must then ask once more, while the old one runs.
 */
async function urge(registration) {
  if (registration.waiting) await report(registration);
  if (registration.waiting) ask(registration.waiting);
}

function follow(registration) {
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return;
  worker.onstatechange = () => {
    if (worker.state === "installed") setTimeout(urge, TAKEOVER_MS, registration);
    if (worker.state === "activated") report(registration);
    if (worker.state === "redundant" && !registration.active) announce({ offline: "incomplete" });
  };
  urge(registration);
}

async function refresh() {
  try {
    // Registering again would wait behind any update that hangs on a bad connection.
    const known = await workers.getRegistration();
    const ours = known?.active && known.scope === new URL("./", location.href).href;
    const registration = ours ? known : await workers.register("sw.js");
    registration.onupdatefound = () => follow(registration);
    follow(registration);
    report(registration);
    if (ours && navigator.onLine) registration.update().catch(() => {});
  } catch (error) {
    const refused = ["SecurityError", "NotSupportedError"].includes(error.name);
    announce({ offline: refused ? "unsupported" : "incomplete" });
  }
}

export function checkOfflineSupport() {
  if (!window.isSecureContext) announce({ offline: "insecure" });
  else if (!workers) announce({ offline: "unsupported" });
}

let watching = false;

/** Looks for missing files and updates now, and whenever the player or the network returns. */
export function watchOffline() {
  if (watching || mas.offline !== "pending") return;
  watching = true;
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
}
