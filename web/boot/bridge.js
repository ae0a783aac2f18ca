// `window.mas`: what the boot script offers to Python.
import { release, version } from "./config.js";
import { setLook } from "./look.js";

export const mas = (window.mas = {
  /** The version and this build of it, such as "1.0.0 (3f9a1c2)". */
  version: `${version} (${release.slice(0, 7)})`,
  /** "pending", "ready", "incomplete", "insecure" or "unsupported". */
  offline: "pending",
  /** Whether a newer release is stored whole, so that `applyUpdate` would start it. */
  updateReady: false,
  applyUpdate: () => location.reload(),
  /** Whether `install` would bring up the browser's offer to install the app. */
  canInstall: false,
  install() {},
  setLook,
});

/** Changes fields of `window.mas`, and tells Python if that is news. */
export function announce(fields) {
  if (Object.entries(fields).every(([name, value]) => mas[name] === value)) return;
  Object.assign(mas, fields);
  dispatchEvent(new Event("mas:status"));
}
