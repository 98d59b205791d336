// The parts of index.html.

export const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
export const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));
export const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
export const loadingNote = /** @type {HTMLElement} */ (document.getElementById("loading-note"));
export const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
export const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));

/** It is another one after each lost context. */
export const canvas = () => /** @type {HTMLCanvasElement} */ (stage.firstElementChild);
