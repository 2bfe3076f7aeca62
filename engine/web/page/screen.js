/** The canvas, and the text that lies over it. */
import { element, typedElement } from "./dom.js";
import { Unsupported } from "./engine.js";
import { Resolution } from "./resolution.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData} image
 */
export function putImage(canvas, image) {
  if (canvas.width !== image.width || canvas.height !== image.height) {
    canvas.width = image.width;
    canvas.height = image.height;
  }
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) {
    throw new Unsupported("a canvas to draw on");
  }
  context.putImageData(image, 0, 0);
}

export class GameScreen {
  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.canvas = typedElement("view", HTMLCanvasElement);
    this.resolution = new Resolution();
  }

  /** @param {boolean} isLive whether it is one frame of many */
  draw(isLive) {
    const { clientWidth, clientHeight } = this.canvas;
    const { width, height, scale } =
      this.resolution.fit(clientWidth * devicePixelRatio, clientHeight * devicePixelRatio, isLive);
    const image = this.engine.draw(width, height, isLive);
    putImage(this.canvas, image);
    // Large pixels are best left crisp, but ones of nearly the display's size would shimmer.
    this.canvas.classList.toggle("coarse", scale * image.width / width <= 0.5);
    return image;
  }

  /** @param {string} text to show for a moment, if it is not empty */
  showNotice(text) {
    if (text) {
      element("notice").textContent = text;
      element("notice").animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, 2000);
    }
  }

  /** @param {boolean} isShown */
  showStatistics(isShown) {
    const card = element("statistics");
    card.hidden = !isShown || !this.resolution.summary;
    if (isShown) {
      card.textContent = this.resolution.summary;
    }
  }
}
