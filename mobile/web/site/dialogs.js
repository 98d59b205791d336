// The page's own dialog, for what the game cannot show.

import { dialog } from "./page.js";
import { say } from "./words.js";

/** @typedef {[label: string, press: () => void]} Button */

let isFatal = false;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * @param {string} message
 * @param {HTMLElement[]} body
 * @param {Button[]} buttons The last is the main one.
 */
export function showDialog(message, body, buttons) {
  if (isFatal) return;
  const menu = element("menu");
  menu.append(...buttons.map(([label, onclick]) => element("button", { textContent: say(label), onclick })));
  // The text takes the focus, or a field would, and bring up the keyboard.
  const text = element("p", { textContent: say(message), tabIndex: -1, autofocus: true });
  text.style.outline = "none";
  dialog.dataset.message = message;
  dialog.replaceChildren(text, ...body, menu);
  if (!dialog.open) dialog.showModal();
}

/** Says whether there was one that could be closed. */
export function closeDialog() {
  const closes = dialog.open && !isFatal;
  if (closes) dialog.close();
  return closes;
}

/**
 * For when the game cannot go on. It stays until `withdrawFatal`.
 * @param {string} message
 * @param {{ error?: unknown, button?: Button }} more
 */
export function showFatal(message, { error, button } = {}) {
  if (isFatal) return;
  // Not modal, since Escape and Android's Back would close that.
  dialog.close();
  dialog.show();
  const cause = error instanceof Error ? [element("small", { textContent: error.message })] : [];
  if (error) console.error(error);
  showDialog(message, cause, button ? [button] : []);
  isFatal = true;
}

export function withdrawFatal() {
  isFatal = false;
  closeDialog();
}
