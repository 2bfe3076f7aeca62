/** The menu's sliders, which the browser remembers, and full screen. */
import { element, typedElement } from "./dom.js";

/**
 * A page that may not store anything starts from the defaults.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // It lasts until the page is closed.
  }
}

/**
 * @param {string} id
 * @param {(value: number) => string} apply returns the value as it is to be shown
 */
export function setUpSlider(id, apply) {
  const slider = typedElement(id, HTMLInputElement), key = `enfilade-${id}`;
  const update = () => {
    element(`${id}-value`).textContent = apply(slider.valueAsNumber);
  };
  withStorage((storage) => {
    slider.value = storage.getItem(key) ?? slider.value;
  });
  update();
  slider.addEventListener("input", update);
  slider.addEventListener("change", () => withStorage((storage) => storage.setItem(key, slider.value)));
}

export function toggleFullScreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else if (document.fullscreenEnabled) {
    document.documentElement.requestFullscreen().catch(() => undefined);
  }
}
