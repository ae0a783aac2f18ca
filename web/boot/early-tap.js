// Keeps the last tap made before Python is up, so that Python can act on it.
let tapped;
let wish = ""; // Read at the tap, since Python may give the element another meaning.

function remember(event) {
  const element = event.target.closest("[data-action]");
  if (!element) return;
  forget();
  tapped = element;
  wish = JSON.stringify({ ...element.dataset });
  element.setAttribute("aria-busy", "true");
}

function forget() {
  tapped?.removeAttribute("aria-busy");
  tapped = undefined;
  wish = "";
}

export function listen() {
  document.addEventListener("click", remember);
}

/** Stops listening, and returns the tapped element's dataset as JSON, or "". */
export function take() {
  document.removeEventListener("click", remember);
  const dataset = wish;
  forget();
  return dataset;
}
