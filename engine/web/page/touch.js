/** Play by fingers: a thumb stick on the left, a drag to look anywhere else, and buttons. */
import { element } from "./dom.js";

/** How far the thumb goes for full speed, in CSS pixels. */
const STICK_REACH = 44;

/** Counts of the mouse for each CSS pixel of a drag. */
const DRAG_GAIN = 2.5;

/** @typedef {import("./input.js").Input} Input */

/**
 * Follows one finger until it lifts.
 * @param {PointerEvent} press
 * @param {(event: PointerEvent) => void} move
 * @param {() => void} lift
 */
function follow(press, move, lift) {
  const listening = new AbortController();
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      if (event.pointerId !== press.pointerId) {
        return;
      }
      if (type === "pointermove") {
        move(event);
      } else {
        listening.abort();
        lift();
      }
    }, { signal: listening.signal });
  }
}

/**
 * The stick comes to where the thumb lands.
 * @param {Input} input
 * @param {PointerEvent} press
 */
function steer(input, press) {
  const stick = element("stick"), thumb = element("thumb"), rest = stick.getBoundingClientRect();
  stick.style.transform = `translate(${press.clientX - rest.x - rest.width / 2}px, ` +
    `${press.clientY - rest.y - rest.height / 2}px)`;
  follow(press, (event) => {
    const x = event.clientX - press.clientX, y = event.clientY - press.clientY;
    const reach = Math.max(STICK_REACH, Math.hypot(x, y));
    input.thumb = { x: x / reach, y: y / reach };
    thumb.style.transform =
      `translate(${input.thumb.x * STICK_REACH}px, ${input.thumb.y * STICK_REACH}px)`;
  }, () => {
    input.thumb = { x: 0, y: 0 };
    stick.style.transform = thumb.style.transform = "";
  });
}

/**
 * @param {Input} input
 * @param {PointerEvent} press
 */
function look(input, press) {
  let last = press;
  follow(press, (event) => {
    input.drag((event.clientX - last.clientX) * DRAG_GAIN, (event.clientY - last.clientY) * DRAG_GAIN);
    last = event;
  }, () => undefined);
}

/** @param {Input} input */
export function listenToTouch(input) {
  document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => {
    document.body.classList.toggle("touch", event.pointerType !== "mouse");
  }, true);
  element("view").addEventListener("pointerdown", (press) => {
    if (press.pointerType !== "mouse") {
      const isOnStick = press.clientX < 0.45 * innerWidth && press.clientY > 0.4 * innerHeight;
      (isOnStick && !element("stick").style.transform ? steer : look)(input, press);
    }
  });
  const { USE, JUMP, WALK_OR_FLY } = input.bindings.actions;
  for (const [name, action] of Object.entries({ use: USE, jump: JUMP, fly: WALK_OR_FLY })) {
    const button = element(`touch-${name}`);
    /** @param {boolean} isDown */
    const hold = (isDown) => input.hold(name, action, button.classList.toggle("held", isDown));
    button.addEventListener("pointerdown", (press) => {
      hold(true);
      follow(press, () => undefined, () => hold(false));
    });
  }
  element("hud").addEventListener("contextmenu", (event) => event.preventDefault());
}
