// What #boot-status says until Python takes over.
import { text } from "./look.js";

const PATIENCE_MS = 20000;

let box;
let patience;
let shown;
let fractionDone = 0;
let failed = false;

function show(message, ...extras) {
  if (!box) return;
  shown = message;
  const paragraph = document.createElement("p");
  paragraph.textContent = text[message];
  paragraph.id = "boot-message";
  box.dataset.message = message;
  box.replaceChildren(paragraph, ...extras);
}

function retryButton() {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = text.retry;
  button.onclick = () => location.reload();
  return button;
}

function expectNews() {
  clearTimeout(patience);
  patience = setTimeout(() => show("slow", retryButton()), PATIENCE_MS);
}

export function open(downloaded) {
  box = document.getElementById("boot-status");
  box.setAttribute("role", "status");
  // A browser without replaceChildren must still be told that it is too old.
  box.replaceChildren ??= (paragraph) => (box.innerHTML = paragraph.outerHTML);
  progress(downloaded ? 1 : fractionDone);
}

export function close() {
  clearTimeout(patience);
  box?.replaceChildren();
  box?.removeAttribute("data-message");
  box?.removeAttribute("data-failed");
  box = undefined;
}

export function progress(fraction) {
  fractionDone = fraction;
  if (failed || !box) return;
  if (fraction === 1) show("starting");
  else {
    if (shown !== "downloading") {
      const bar = document.createElement("progress");
      bar.setAttribute("aria-labelledby", "boot-message");
      show("downloading", bar);
    }
    box.lastChild.value = fraction;
  }
  expectNews();
}

/** Only the first failure is shown, as the later ones follow from it. */
export function fail(message, { retry = true } = {}) {
  if (failed || !box) return;
  failed = true;
  clearTimeout(patience);
  show(message, ...(retry ? [retryButton()] : []));
  box.dataset.failed = "";
}

export const isOpen = () => Boolean(box);
export const hasFailed = () => failed && isOpen();
