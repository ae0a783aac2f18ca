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

export const text = texts[language];

export function applyLook() {
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = look.theme ?? "auto";
  document.documentElement.toggleAttribute("data-returning", look.theme !== undefined);
  document.title = text.title;
}

export function translateStartScreen() {
  const translation = document.getElementById(`start-${language}`);
  if (translation) document.getElementById("app").innerHTML = translation.innerHTML;
  for (const template of document.querySelectorAll("body > template")) template.remove();
}
