/** What the player holds and how far the view is dragged, from the keyboard, mouse and gamepad. */
import { element } from "./dom.js";

/** @typedef {import("./engine.js").Vector} Vector */

/** A page that may not have gamepads has none. */
function findGamepad() {
  try {
    return navigator.getGamepads().find((pad) => pad?.mapping === "standard");
  } catch {
    return undefined;
  }
}

export class Input {
  /**
   * @param {import("./engine.js").Description} bindings
   * @param {(action: number, isRepeat: boolean) => void} press
   */
  constructor(bindings, press) {
    this.bindings = bindings;
    this.press = press;
    /** The action that each key, button or finger holds. @type {Map<string, number>} */
    this.held = new Map();
    /** In counts of the mouse, since the last frame. @type {Vector} */
    this.look = { x: 0, y: 0 };
    /** The thumb stick on the screen. @type {Vector} */
    this.thumb = { x: 0, y: 0 };
  }

  /**
   * @param {string} holder
   * @param {number} action
   * @param {boolean} isDown
   */
  hold(holder, action, isDown) {
    if (!isDown) {
      this.held.delete(holder);
    } else if (!this.held.has(holder)) {
      this.held.set(holder, action);
      this.press(action, false);
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  drag(x, y) {
    this.look = { x: this.look.x + x, y: this.look.y + y };
  }

  /** Keys that are let go while the page has no focus send no event. */
  letGo() {
    for (const holder of this.held.keys()) {
      if (!holder.startsWith("button")) {
        this.held.delete(holder);
      }
    }
    this.look = { x: 0, y: 0 };
  }

  /** Takes in the gamepad's buttons, and returns its axes. @returns {readonly number[]} */
  pollGamepad() {
    const pad = findGamepad();
    for (const [index, action] of Object.entries(this.bindings.buttons)) {
      this.hold(`button ${index}`, action, pad?.buttons[Number(index)]?.pressed ?? false);
    }
    return pad?.axes ?? [0, 0, 0, 0];
  }

  /** @param {() => boolean} isPlaying */
  listen(isPlaying) {
    addEventListener("keydown", (event) => {
      const action = this.bindings.keys[event.code];
      // Chords are the browser's. So Ctrl does not crouch: with W, it would close the page.
      if (!isPlaying() || !action || event.ctrlKey || event.altKey || event.metaKey) {
        return;
      }
      event.preventDefault();
      if (this.held.has(event.code)) {
        this.press(action, true);
      }
      this.hold(event.code, action, true);
    });
    addEventListener("keyup", (event) => this.held.delete(event.code));
    // Where the pointer cannot be locked, as in some frames, a drag looks around.
    element("view").addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && (document.pointerLockElement || event.buttons)) {
        this.drag(event.movementX, event.movementY);
      }
    });
  }
}

/** Labels the keys as this keyboard has them, where the browser will say. */
export async function labelKeys() {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  for (const key of document.querySelectorAll("kbd")) {
    const letter = layout?.get(key.dataset.key ?? "") ?? "";
    if (/^[!-~]$/.test(letter)) {
      key.textContent = letter.toUpperCase();
    }
  }
}
