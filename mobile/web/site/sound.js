// Plays effects and music through Web Audio, from the first touch on.

import { get } from "./downloads.js";

const CROSS_FADE_SECONDS = 0.9;
const QUICK_FADE_SECONDS = 0.12;
/** An effect that has waited this long for its file is no longer wanted. */
const OVERDUE_MILLISECONDS = 200;

/** @typedef {{ source: AudioBufferSourceNode, volume: GainNode }} Voice */

/** @type {AudioContext | undefined} */
let context;
let isSilent = false;
/** @type {Map<string, Promise<AudioBuffer | void>>} */
const effects = new Map();
/** @type {{ tune?: string, decibels: number }} */
let wanted = { decibels: 0 };
/** @type {Voice | undefined} Only its tune is kept decoded, since each takes about 15 MB. */
let music;

// A browser allows sound only from a touch or a key, and iOS takes it away again for a call.
for (const event of ["pointerup", "touchend", "keydown"]) addEventListener(event, wake, { capture: true });

function wake() {
  if (!context) {
    context = new AudioContext();
    changeTune(context, wanted.tune);
  }
  if (!isSilent && context.state !== "running") context.resume();
}

/** @param {boolean} silent */
export function silence(silent) {
  isSilent = silent;
  if (silent) context?.suspend();
  else context?.resume();
}

const gain = (/** @type {number} */ decibels) => (decibels <= -60 ? 0 : 10 ** (decibels / 20));

/**
 * @param {AudioContext} context
 * @param {string} name
 */
async function decode(context, name) {
  const file = await get(`audio/${name}.ogg`);
  return context.decodeAudioData(await file.arrayBuffer()).catch(console.warn);
}

/**
 * @param {AudioContext} context
 * @param {AudioBufferSourceOptions} options
 * @param {number} gain
 * @returns {Voice}
 */
function play(context, options, gain) {
  const [source, volume] = [new AudioBufferSourceNode(context, options), new GainNode(context, { gain })];
  source.connect(volume).connect(context.destination);
  source.start();
  return { source, volume };
}

/**
 * @param {Voice} voice
 * @param {number} gain
 * @param {number} seconds
 */
function fade({ volume }, gain, seconds) {
  // It comes within 5% in three of these times.
  volume.gain.setTargetAtTime(gain, volume.context.currentTime, seconds / 3);
}

/**
 * @param {string} name
 * @param {number} rate
 * @param {number} decibels
 */
export async function playEffect(name, rate, decibels) {
  if (!context || isSilent) return;
  const asked = performance.now();
  if (!effects.has(name)) effects.set(name, decode(context, name));
  const buffer = await effects.get(name);
  if (buffer && context.state === "running" && performance.now() - asked < OVERDUE_MILLISECONDS) {
    play(context, { buffer, playbackRate: rate }, gain(decibels));
  }
}

/**
 * @param {string | undefined} tune
 * @param {number} decibels
 */
export function playMusic(tune, decibels) {
  const isNew = tune !== wanted.tune;
  wanted = { tune, decibels };
  if (context && isNew) changeTune(context, tune);
  else if (music) fade(music, gain(decibels), QUICK_FADE_SECONDS);
}

/**
 * The old tune plays on until the new one is decoded.
 * @param {AudioContext} context
 * @param {string | undefined} tune
 */
async function changeTune(context, tune) {
  const buffer = tune && (await decode(context, tune));
  if (tune !== wanted.tune) return;
  if (music) {
    fade(music, 0, CROSS_FADE_SECONDS);
    music.source.stop(context.currentTime + 2 * CROSS_FADE_SECONDS);
  }
  music = buffer ? play(context, { buffer, loop: true }, 0) : undefined;
  if (music) fade(music, gain(wanted.decibels), CROSS_FADE_SECONDS);
}
