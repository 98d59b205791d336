// Gets each of this version's files once, and keeps it, so that a running game outlasts both its
// connection and an update.

import { FIRST, SIZES } from "./build.js";

const RETRY_MILLISECONDS = 2000;
const AT_ONCE = 4;
/** After this many answers without a file, the host has moved on to another version. */
const MOST_MISSES = 5;

/** @typedef {{ received: number, hasFailed: boolean, blob: Promise<Blob> }} Download */
/** @typedef {{ received: number, wanted: number, isStalled: boolean }} Progress */

/** @type {Map<string, Download>} */
const downloads = new Map();
/** The files that the player is waiting for, or has waited for. @type {Set<string>} */
const awaited = new Set();
/** @type {(progress: Progress) => void} */
let onProgress = () => {};
/** @type {(error: Error) => void} */
let onGone = () => {};

/**
 * @param {(progress: Progress) => void} progress
 * @param {(error: Error) => void} gone If a file that the game needs is no longer on the host.
 */
export function watch(progress, gone) {
  [onProgress, onGone] = [progress, gone];
}

function report() {
  const progress = { received: 0, wanted: 0, isStalled: false };
  for (const name of awaited) {
    progress.wanted += SIZES[name];
    progress.received += downloads.get(name)?.received ?? 0;
    progress.isStalled ||= downloads.get(name)?.hasFailed ?? false;
  }
  onProgress(progress);
}

/**
 * @param {string} name
 * @param {(received: number, hasFailed: boolean) => void} note
 */
async function fetchWhole(name, note) {
  for (let tries = 0, misses = 0; ; tries++) {
    try {
      const response = await fetch(new URL(name, import.meta.url), { cache: tries ? "reload" : "default" });
      let received = 0;
      const counter = new TransformStream({
        transform(chunk, output) {
          note((received += chunk.length), false);
          output.enqueue(chunk);
        },
      });
      const blob = await new Response(response.body?.pipeThrough(counter)).blob();
      // Some hosts answer for a missing file with a page.
      if (response.ok && blob.size === SIZES[name]) return blob;
      if (++misses >= MOST_MISSES && awaited.has(name)) onGone(new Error(`${name} is missing`));
    } catch {
      // The loading screen says so, if anyone is waiting.
    }
    note(0, true);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

/** @param {string} name */
export function get(name) {
  if (!(name in SIZES)) return Promise.reject(new Error(`there is no file ${name}`));
  const download = downloads.get(name) ?? {
    received: 0,
    hasFailed: false,
    blob: fetchWhole(name, (received, hasFailed) => {
      Object.assign(download, { received, hasFailed });
      if (awaited.has(name)) report();
    }),
  };
  downloads.set(name, download);
  return download.blob;
}

/** The same, for a file that the game cannot go on without. @param {string} name */
export function needed(name) {
  if (name in SIZES) awaited.add(name);
  report();
  return get(name);
}

/** @param {string} name */
export async function neededBytes(name) {
  return (await needed(name)).arrayBuffer();
}

export function getFirst() {
  FIRST.forEach(needed);
}

export async function getRest() {
  const queue = Object.keys(SIZES);
  const work = async () => {
    for (let name; (name = queue.shift());) await get(name);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
