// What the build wrote into the page for the boot script.
export const { downloads, scripts, cards, texts } = JSON.parse(
  document.getElementById("boot-config").textContent,
);
export const version = document.querySelector("meta[name=version]").content;
export const release = document.documentElement.dataset.release;
