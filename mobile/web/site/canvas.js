// The canvas's WebGL context: whether there is one, and what follows its loss.

import { canvas } from "./page.js";

/** The first request sets these for good, and wgpu would ask for buffers that it never uses. */
const OPTIONS = { alpha: false, antialias: false, depth: false };

const context = () => /** @type {WebGL2RenderingContext | null} */ (canvas().getContext("webgl2", OPTIONS));

/** A browser need not ever restore a lost context, so a new canvas takes its place. */
export function hasWebGl() {
  if (context()?.isContextLost()) canvas().replaceWith(canvas().cloneNode());
  return context() !== null;
}

/**
 * @param {import("./frames.js").Frames} frames
 * @param {() => void} onRefused
 */
export function replaceWhenLost(frames, onRefused) {
  const replace = () => {
    // A hidden tab lost it for want of memory, and would lose the next one too.
    if (document.hidden) return document.addEventListener("visibilitychange", replace, { once: true });
    if (!hasWebGl()) return onRefused();
    replaceWhenLost(frames, onRefused);
    frames.tell((game) => game.lose_gpu());
    frames.setHasGpu(true);
  };
  canvas().addEventListener("webglcontextlost", () => {
    frames.setHasGpu(false);
    replace();
  });
}
