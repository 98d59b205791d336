// Fingers, the mouse and keys go to the game, and to nothing of the browser's.

import { canvas, dialog, stage } from "./page.js";

const POINTER_EVENTS = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
const [LEFT, RIGHT] = [1, 2];
const WHEEL_LINE = 24;

/** @param {import("./frames.js").Frames} frames */
export function followInput(frames) {
  let buttons = 0;

  /** @param {PointerEvent} event */
  const mouse = (event) => {
    frames.tell((game) => game.move_mouse(event.clientX, event.clientY));
    // A second button comes as a move.
    for (const button of [LEFT, RIGHT].filter((button) => (buttons ^ event.buttons) & button)) {
      frames.tell((game) => game.click(button === RIGHT, (event.buttons & button) !== 0));
    }
    buttons = event.buttons;
  };

  /** @param {PointerEvent} event */
  const pointer = (event) => {
    if (event.type === "pointerdown") {
      frames.setAway(false);
      stage.setPointerCapture(event.pointerId);
    }
    if (event.pointerType === "mouse") mouse(event);
    else frames.tell((game) => game.touch(event.type, event.pointerId, event.clientX, event.clientY));
    // A browser may allow the clipboard and the share sheet only during the tap that asks for them.
    if (event.type === "pointerup" && !frames.ask((game) => game.is_fighting())) frames.runNow();
  };

  /** @param {KeyboardEvent} event */
  const key = (event) => {
    const isDown = event.type === "keydown";
    if (isDown && (event.repeat || event.ctrlKey || event.metaKey || event.altKey || dialog.open)) return;
    frames.tell((game) => game.key(event.code, isDown));
  };

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    const pixels = (event.deltaMode ? WHEEL_LINE : 1) * (canvas().width / stage.clientWidth);
    frames.tell((game) => game.wheel(event.deltaX * pixels, event.deltaY * pixels));
  };

  for (const type of POINTER_EVENTS) stage.addEventListener(type, pointer);
  addEventListener("keydown", key);
  addEventListener("keyup", key);
  stage.addEventListener("wheel", wheel, { passive: false });
  // Styles alone leave iOS its magnifier and its pinch, and every system its menu.
  for (const type of ["touchstart", "gesturestart", "contextmenu"]) {
    stage.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}
