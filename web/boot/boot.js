// The only script that runs before the first paint. It shows the start screen in the right
// language, downloads Python and starts PyScript, or says why it cannot.
import { mas } from "./bridge.js";
import { cards, scripts } from "./config.js";
import { download, DownloadError, fromStore, kept } from "./download.js";
import * as earlyTap from "./early-tap.js";
import { holdInstallOffer } from "./install.js";
import { applyLook, translateStartScreen } from "./look.js";
import { checkOfflineSupport, watchOffline } from "./offline.js";
import * as status from "./status.js";
import { obstacle } from "./support.js";

const root = document.documentElement;
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function addToHead(tag, properties) {
  const element = Object.assign(document.createElement(tag), properties);
  return new Promise((onload, onerror) => {
    Object.assign(element, { onload, onerror: () => onerror(new DownloadError(element.outerHTML)) });
    document.head.append(element);
  });
}

// Python holds the main thread while it starts, so the start screen has to be painted first.
function painted() {
  return new Promise((resolve) =>
    document.hidden ? resolve() : requestAnimationFrame(() => setTimeout(resolve)),
  );
}

function inflate({ body }) {
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function fail(error) {
  console.error(error);
  earlyTap.take(); // Nothing may look as if it were still on its way.
  await parsed;
  if (error instanceof DownloadError) status.fail(fromStore ? "evicted" : "cutOff");
  else if (error instanceof WebAssembly.CompileError) status.fail("tooOld", { retry: false });
  else status.fail("crashed");
  // A newer release may mend it.
  if (fromStore || !(error instanceof DownloadError)) kept().then(watchOffline);
}

async function startPython() {
  const shown = parsed.then(painted);
  // Stored files arrive at once, and the work on them would hold up the first paint.
  if (fromStore) await shown;
  const get = (name) => download(name, status.progress);
  const pieces = Promise.all([
    get("pyodide.asm.wasm").then((response) => WebAssembly.compileStreaming(response)),
    get("library.bin").then(inflate),
    get("app.bin").then(inflate),
    shown,
  ]);
  // On a first visit the card faces come last, while Python is starting.
  const faces = (fromStore ? parsed : pieces).then(() =>
    addToHead("link", { rel: "stylesheet", href: cards }),
  );
  mas.runtime = { pieces, faces, fail }; // For web/runtime/pyodide.js.
  await Promise.all([
    pieces,
    faces,
    addToHead("script", { type: "module", src: scripts.pyodide }),
    parsed.then(() => addToHead("script", { type: "module", src: scripts.pyscript })),
  ]);
}

function handOverWhenAsked() {
  earlyTap.listen();
  mas.takeEarlyTap = () => {
    status.close();
    started.then(kept).then(watchOffline);
    return earlyTap.take();
  };
  // PyScript reports the end of the script in the same way whether or not it raised.
  addEventListener("py:done", () => status.isOpen() && fail(new Error("Python stopped early")));
  addEventListener("mas:status", () => status.hasFailed() && mas.updateReady && mas.applyUpdate());
}

applyLook();
root.dataset.boot = "parsing";
const reason = obstacle();
parsed.then(() => {
  document.getElementById("boot-missing").remove();
  translateStartScreen();
  delete root.dataset.boot;
  status.open(fromStore);
  if (reason) status.fail(reason, { retry: false });
});
const started = reason ? Promise.resolve() : startPython().catch(fail);
if (!reason) {
  checkOfflineSupport();
  holdInstallOffer();
  handOverWhenAsked();
}
