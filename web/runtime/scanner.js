// Reads QR codes off the camera. The browser's own detector is no help in a cabin: Safari and
// Firefox have none, and Android's may have to be downloaded first.
import { BarcodeDetector } from "qr/decode.js";

const detector = new BarcodeDetector();

window.mas.readCode = async (video) =>
  video.videoWidth ? ((await detector.detect(video))[0]?.rawValue ?? "") : "";
