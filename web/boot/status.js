// What #boot-status says until Python takes over, and the alert if Python fails.
import { paragraph, reloadButton, showAlert } from "./alert.js";

const PATIENCE_MS = 20000;

let box;
let patience;
let shown;
let fractionDone = 0;
let failed = false;

function show(message, ...extras) {
  shown = message;
  box.dataset.message = message;
  box.textContent = "";
  box.append(Object.assign(paragraph(message), { id: "boot-message" }), ...extras);
}

function expectNews() {
  clearTimeout(patience);
  patience = setTimeout(() => show("slow", reloadButton("retry")), PATIENCE_MS);
}

export function open(downloaded) {
  box = document.getElementById("boot-status");
  box.setAttribute("role", "status");
  progress(downloaded ? 1 : fractionDone);
}

export function close() {
  clearTimeout(patience);
  if (box) box.textContent = "";
  box?.removeAttribute("data-message");
  box = undefined;
}

export function progress(fraction) {
  fractionDone = fraction;
  if (!box) return;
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

/** Ends the boot's part for good, with a button that reloads the page if `remedy` names one. */
export function fail(message, remedy) {
  failed = true;
  close();
  const dialog = showAlert(message, ...(remedy ? [reloadButton(remedy)] : []));
  dialog.onclose = () => dialog.showModal(); // Nothing behind it works.
}

export const isOpen = () => Boolean(box);
export const hasFailed = () => failed;
