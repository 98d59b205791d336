// What the page says, in the game's language or, before it runs, the device's.

import { WORDS } from "./build.js";

/** @type {string | undefined} */
let gameLanguage;

/** It is told, since the game cannot be asked from inside its own frame. @param {string | undefined} language */
export function setLanguage(language) {
  gameLanguage = language;
}

/** @param {string} name A message's name in assets/text, without `web-`. */
export function say(name) {
  const wanted = gameLanguage ?? new URLSearchParams(location.search).get("lang") ?? navigator.language;
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const language = Object.keys(WORDS).find((tag) => base(tag) === base(wanted)) ?? "en";
  document.documentElement.lang = language;
  return WORDS[language][name] ?? WORDS.en[name];
}
