// The browser inside a chat app drops downloads in silence, and keeps nothing for offline use.
import { button, showAlert } from "./alert.js";

// Facebook and Messenger, other apps that name themselves, and any WebView on Android.
const IN_APP = /FBAN|FBAV|FB_IAB|Instagram|Snapchat|musical_ly|LinkedInApp|MicroMessenger| Line\/|; wv\)/;

export function adviseRealBrowser() {
  if (!IN_APP.test(navigator.userAgent)) return;
  const dialog = showAlert("inApp", button("playHere", () => dialog.close()));
  dialog.onclose = () => dialog.remove();
}
