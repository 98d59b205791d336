// The browser's Back acts as Android's. The page stands on an extra history entry, and steps
// forward onto it again after each Back. A new entry would not do: without a touch in between,
// Chrome's Back skips it.

import { closeDialog } from "./dialogs.js";
import { dialog } from "./page.js";

const GUARD = "fusehold";

let isLeaving = false;

/** @param {import("./frames.js").Frames} frames */
export function followBack(frames) {
  const guard = () => {
    if (history.state !== GUARD) history.pushState(GUARD, "");
  };
  addEventListener("pointerup", guard, { capture: true });
  addEventListener("keyup", guard, { capture: true });
  addEventListener("popstate", () => {
    if (history.state === GUARD) return;
    isLeaving = false;
    if (!closeDialog()) {
      // Such a dialog says that the game has ended.
      if (dialog.open) leave();
      frames.tell((game) => game.back());
      frames.runNow();
    }
    if (isLeaving) history.back();
    else history.forward();
  });
}

/** Back had nothing left to close. */
export function leave() {
  isLeaving = true;
}
