// Holds the browser's offer to install the app until the player asks for it.
import { announce, mas } from "./bridge.js";

export function holdInstallOffer() {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    mas.install = () => {
      if (mas.canInstall) offer.prompt();
      announce({ canInstall: false });
    };
    announce({ canInstall: true });
  });
  addEventListener("appinstalled", () => announce({ canInstall: false }));
}
