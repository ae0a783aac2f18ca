// The only script that runs before the first paint. It shows the start screen in the right
// language, downloads Python and starts PyScript, or says why it cannot.
import { mas } from "./bridge.js";
import { cards, scripts } from "./config.js";
import { diagnose } from "./diagnosis.js";
import { download, DownloadError, fromStore, kept, onlyLeft } from "./download.js";
import * as earlyTap from "./early-tap.js";
import { adviseRealBrowser } from "./in-app.js";
import { holdInstallOffer } from "./install.js";
import { applyStoredLook, translateStartScreen, watchDarkening } from "./look.js";
import { checkOfflineSupport, watchOffline } from "./offline.js";
import { dropSnapshot, makeSnapshot, storedSnapshot } from "./snapshot.js";
import * as status from "./status.js";
import { obstacle } from "./support.js";

const SNAPSHOT_DELAY_MS = 3000;

const root = document.documentElement;
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function addToHead(tag, properties) {
  const element = Object.assign(document.createElement(tag), properties);
  return new Promise((onload, onerror) => {
    element.onload = onload;
    element.onerror = () => onerror(new DownloadError(element.src ?? element.href));
    document.head.append(element);
  });
}

// The page's own style sheet comes after this script, so its events are caught on their way down.
function styled() {
  return new Promise((resolve, reject) => {
    const settle = ({ type, target }) => {
      if (target.id !== "style-sheet") return;
      if (type === "load") resolve();
      else reject(new DownloadError(target.href));
    };
    for (const type of ["load", "error"]) document.addEventListener(type, settle, true);
  });
}

// Python holds the main thread while it starts, so the start screen has to be painted first.
function painted() {
  return new Promise((resolve) =>
    document.hidden ? resolve() : requestAnimationFrame(() => setTimeout(resolve)),
  );
}

let failure;
let isWarm = false; // Whether Python starts from a snapshot.

/** Only the first failure is explained, as the later ones follow from it. */
function fail(error) {
  console.error(error);
  failure ??= explain(error);
}

async function explain(error) {
  if (isWarm && (await dropSnapshot().catch(() => false))) return location.reload();
  earlyTap.take(); // Nothing may look as if it were still on its way.
  const [message] = await Promise.all([diagnose(error), parsed]);
  status.fail(message, message === "tooOld" ? undefined : "retry");
  // A newer release may mend it.
  if (fromStore || !(error instanceof DownloadError)) kept().then(watchOffline);
}

/** The interpreter has had an error that it cannot go on from. */
function stop(error) {
  if (status.isOpen() || failure) fail(error);
  else status.fail("stopped", "reload");
}

async function startPython() {
  const shown = Promise.all([parsed, styled()]).then(painted);
  // Stored files arrive at once, and the work on them would hold up the first paint.
  if (fromStore) await shown;
  const get = (name, use) => download(name, status.progress, use);
  const snapshot = fromStore ? storedSnapshot() : Promise.resolve();
  const unlessWarm = async (name) => ((isWarm = Boolean(await snapshot)) ? undefined : get(name));
  const wasm = get("pyodide.wasm.bin", (response) => WebAssembly.compileStreaming(response));
  const interpreter = Promise.all([wasm, unlessWarm("start.bin"), shown]);
  // On a first visit, the other screens, the bots and the card faces arrive while Python starts.
  const rest = (fromStore ? parsed : onlyLeft("rest.bin")).then(() =>
    Promise.all([unlessWarm("rest.bin"), addToHead("link", { rel: "stylesheet", href: cards })]),
  );
  mas.runtime = { interpreter, snapshot, rest, fail, stop }; // For web/runtime/pyodide.js.
  await Promise.all([
    interpreter,
    rest,
    addToHead("script", { type: "module", src: scripts.pyodide }),
    parsed.then(() => addToHead("script", { type: "module", src: scripts.pyscript })),
  ]);
}

/** Once the first taps are over. Without a snapshot, the next start only takes longer. */
function prepareNextStart() {
  if (isWarm || mas.offline !== "ready") return;
  removeEventListener("mas:status", prepareNextStart);
  AbortSignal.timeout(SNAPSHOT_DELAY_MS).onabort = () => makeSnapshot().catch((error) => console.warn(error.message));
}

function handOverWhenAsked() {
  earlyTap.listen();
  mas.takeEarlyTap = () => {
    status.close();
    addEventListener("mas:status", prepareNextStart);
    started.then(kept).then(watchOffline);
    return earlyTap.take();
  };
  // PyScript reports the end of the script in the same way whether or not it raised.
  addEventListener("py:done", () => status.isOpen() && fail(new Error("Python stopped early")));
  addEventListener("mas:status", () => status.hasFailed() && mas.updateReady && mas.applyUpdate());
}

applyStoredLook();
root.dataset.boot = "parsing";
const reason = obstacle();
parsed.then(() => {
  document.getElementById("boot-missing").remove();
  translateStartScreen();
  delete root.dataset.boot;
  status.open(fromStore);
  if (reason) status.fail(reason);
  adviseRealBrowser();
});
const started = reason ? Promise.resolve() : startPython().catch(fail);
if (!reason) {
  watchDarkening();
  checkOfflineSupport();
  holdInstallOffer();
  mas.loadScanner = () => addToHead("script", { type: "module", src: scripts.scanner });
  handOverWhenAsked();
}
