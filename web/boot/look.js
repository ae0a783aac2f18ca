// The language and theme, settled before the first paint.
import { texts } from "./config.js";

function storedLook() {
  try {
    return JSON.parse(localStorage.getItem("mas:look")) ?? {};
  } catch {
    return {}; // Storage is blocked or damaged.
  }
}

const look = storedLook();
const wishes = [look.language, ...(navigator.languages ?? []).map((tag) => tag.split("-")[0])];
const language = wishes.find((wish) => Object.keys(texts).includes(wish)) ?? "en";

/** One of the boot's texts, in the language that the page has now. */
export const text = (name) => (texts[document.documentElement.lang] ?? texts[language])[name];

export function applyLook() {
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = look.theme ?? "auto";
  document.documentElement.toggleAttribute("data-returning", look.theme !== undefined);
  document.title = text("title");
}

export function translateStartScreen() {
  const translation = document.getElementById(`start-${language}`);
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
