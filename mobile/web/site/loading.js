// The loading screen. It comes back if the running game must wait long for a file.

import { watchProgress } from "./downloads.js";
import { loading, loadingNote, progress } from "./page.js";
import { say } from "./words.js";

const UNNOTICED_MILLISECONDS = 700;

let hasStarted = false;
/** @type {number | undefined} */
let timer;

export function showLoading() {
  watchProgress(({ received, wanted, isStalled }) => {
    progress.value = received / wanted;
    loadingNote.textContent = say(isStalled ? "no_connection" : "loading");
    if (!hasStarted) return;
    if (received === wanted) hideLoading();
    else timer ??= setTimeout(() => (loading.hidden = false), UNNOTICED_MILLISECONDS);
  });
}

export function hideLoading() {
  clearTimeout(timer);
  [hasStarted, loading.hidden, timer] = [true, true, undefined];
}
