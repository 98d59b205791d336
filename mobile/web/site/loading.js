// The loading screen. It comes back if the running game must wait long for a file.

import { loading, loadingNote, progress } from "./page.js";
import { say } from "./words.js";

const UNNOTICED_MILLISECONDS = 700;

/** @type {number | undefined} */
let timer;

/** @param {import("./downloads.js").Progress} now */
export function showProgress({ received, wanted, isStalled }) {
  progress.value = received / wanted;
  loadingNote.textContent = say(isStalled ? "no_connection" : "loading");
}

/** The game's time stands still while it waits, so the screen hides nothing. @param {boolean} isWaiting */
export function noteWaiting(isWaiting) {
  if (isWaiting) {
    timer ??= setTimeout(() => (loading.hidden = false), UNNOTICED_MILLISECONDS);
  } else if (timer !== undefined || !loading.hidden) {
    clearTimeout(timer);
    [loading.hidden, timer] = [true, undefined];
  }
}
