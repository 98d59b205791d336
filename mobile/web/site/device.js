// The screen, the vibrator and the language.

import { safeArea } from "./page.js";

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = awake ? navigator.wakeLock?.request("screen").catch(console.warn) : undefined;
}

/** Top, right, bottom and left. */
export function insets() {
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(safeArea);
  return Float32Array.from([paddingTop, paddingRight, paddingBottom, paddingLeft], parseFloat);
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

export const locale = () => navigator.language;

export const browserName = () => navigator.userAgent;
