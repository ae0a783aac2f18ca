// The language, theme and size of print, settled before the first paint.
import { texts } from "./config.js";

function storedLook() {
  try {
    return JSON.parse(localStorage.getItem("mas:look")) ?? {};
  } catch {
    return {}; // Storage is blocked or damaged.
  }
}

/** One of the boot's texts, in the language that the page has now. */
export const text = (name) => (texts[document.documentElement.lang] ?? texts.en)[name];

/** Applies a wish for a language and a theme, and returns the language that the page then has. */
function apply({ language, theme, large }) {
  const root = document.documentElement;
  const wishes = [language, ...(navigator.languages ?? []).map((tag) => tag.split("-")[0])];
  root.lang = wishes.find((wish) => Object.keys(texts).includes(wish)) ?? "en";
  root.dataset.theme = theme ?? "auto";
  root.dataset.print = large ? "large" : "normal";
  document.title = text("title");
  return root.lang;
}

export function applyStoredLook() {
  const look = storedLook();
  document.documentElement.toggleAttribute("data-returning", look.theme !== undefined);
  apply(look);
}

/** For Python, which has the settings. The copy paints the next start before Python is up. */
export function setLook(language, theme, large) {
  try {
    localStorage.setItem("mas:look", JSON.stringify({ language, theme, large }));
  } catch {
    // Storage is blocked or full.
  }
  return apply({ language, theme, large });
}

export function translateStartScreen() {
  const translation = document.getElementById(`start-${document.documentElement.lang}`);
  if (translation) document.getElementById("app").innerHTML = translation.innerHTML;
  for (const template of document.querySelectorAll("body > template")) template.remove();
}

/** Marks the page while the browser darkens it in spite of `color-scheme: only light`. */
export function watchDarkening() {
  const root = document.documentElement;
  const check = () => {
    const probe = root.appendChild(document.createElement("i"));
    probe.style.cssText = "display: none; color-scheme: only light; color: Canvas";
    const isDark = getComputedStyle(probe).color.match(/\d+/)[0] < 128;
    probe.remove();
    root.toggleAttribute("data-darkened", isDark && !matchMedia("(forced-colors: active)").matches);
  };
  check();
  document.addEventListener("visibilitychange", check);
  addEventListener("focus", check);
}
