/** Chooses how many pixels to draw, so that frames keep up with the display. */

/** Frames between decisions. Their median ignores the odd slow one, as when light is baked. */
const SAMPLES = 15;

/** The share of a frame's time to spend. The browser needs the rest. */
const TARGET_LOAD = 0.6, LEAST_LOAD = 0.4, MOST_LOAD = 0.8;

const LEAST_PIXELS = 480 * 270, FIRST_PIXELS = 1280 * 720, STILL_PIXELS = 1920 * 1080,
  MOST_PIXELS = 3840 * 2160;

/** @param {number[]} values */
function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export class Resolution {
  constructor() {
    this.pixels = FIRST_PIXELS;
    /** Of the display, in milliseconds: the shortest that frames have kept up. */
    this.period = 1000 / 60;
    /** @type {number[]} */
    this.intervals = [];
    /** @type {number[]} */
    this.costs = [];
    this.summary = "";
  }

  /**
   * @param {number} width of the canvas, in the display's pixels
   * @param {number} height
   * @param {boolean} isLive false for a picture that will stand, which can take its time
   */
  fit(width, height, isLive) {
    const pixels = isLive ? this.pixels : Math.max(this.pixels, STILL_PIXELS);
    const scale = Math.min(1, Math.sqrt(pixels / (width * height)));
    return {
      width: Math.max(1, Math.round(width * scale)),
      height: Math.max(1, Math.round(height * scale)),
      scale,
    };
  }

  /**
   * @param {number} interval since the frame before, in milliseconds
   * @param {number} cost of this one
   * @param {ImageData} image that it drew
   */
  note(interval, cost, { width, height }) {
    this.intervals.push(interval);
    if (this.costs.push(cost) < SAMPLES) {
      return;
    }
    const usualInterval = median(this.intervals.splice(0)), usualCost = median(this.costs.splice(0));
    this.summary = `${Math.round(1000 / usualInterval)} frames a second\n` +
      `${usualCost.toFixed(1)} ms to draw ${width} × ${height}`;
    this.period = Math.min(this.period, usualInterval);
    const load = usualCost / this.period;
    if (load > MOST_LOAD) {
      this.pixels = Math.max(LEAST_PIXELS, Math.min(this.pixels, width * height) * TARGET_LOAD / load);
    } else if (load < LEAST_LOAD) {
      this.pixels = Math.min(MOST_PIXELS, this.pixels * Math.min(1.5, TARGET_LOAD / load));
    }
  }
}
