// A message above everything else. As a dialog, it is readable even without the style sheet.
import { text } from "./look.js";

export function paragraph(message) {
  return Object.assign(document.createElement("p"), { textContent: text(message) });
}

export function button(label, onclick) {
  const properties = { type: "button", textContent: text(label), onclick };
  return Object.assign(document.createElement("button"), properties);
}

export const reloadButton = (label) => button(label, () => location.reload());

export function showAlert(message, ...extras) {
  const dialog = document.createElement("dialog");
  dialog.className = "boot-alert";
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", text(message));
  dialog.append(paragraph(message), ...extras);
  document.body.append(dialog);
  dialog.showModal?.(); // A browser without dialogs must still be told that it is too old.
  return dialog;
}
