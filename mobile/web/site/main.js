// Loads the game, and starts it.

import { followBack } from "./back.js";
import { hasWebGl, replaceWhenLost } from "./canvas.js";
import { showFatal, withdrawFatal } from "./dialogs.js";
import * as downloads from "./downloads.js";
import { Frames } from "./frames.js";
import init, { Game, Link, replay_verdict } from "./game.js";
import { followInput } from "./input.js";
import { showProgress } from "./loading.js";
import * as storage from "./storage.js";

/** @type {Frames | undefined} */
let running;

const reload = () => location.reload();
const stopWithoutGpu = () => showFatal("no_webgl", { button: ["reload", reload] });

/** The game must not run on behind the message. After a panic its state may be torn. @param {unknown} error */
function stop(error) {
  if (error instanceof WebAssembly.RuntimeError) running?.abandon();
  else running?.end();
  showFatal("stopped", { error, button: ["reload", reload] });
}

async function compile() {
  // It is packed here, since not every host would compress it.
  const packed = (await downloads.needed("game.bin")).stream();
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  await init({ module_or_path: await unpacked.arrayBuffer() });
}

function readLink() {
  try {
    return new Link([...new URLSearchParams(location.search)].map((pair) => pair.join("=")));
  } catch (error) {
    showFatal("bad_link", { error, button: ["play", () => location.replace(location.pathname)] });
  }
}

async function start() {
  if (!hasWebGl() || !("DecompressionStream" in globalThis)) return showFatal("no_webgl");
  downloads.watch(showProgress, stop);
  downloads.getFirst();
  await compile();
  const link = readLink();
  if (!link) return;
  if (!link.jumps()) await storage.open(() => showFatal("close_other_tab"));
  withdrawFatal();

  // It may have been lost during the download.
  if (!hasWebGl()) return stopWithoutGpu();
  const game = new Game(link);
  while (!game.start()) await new Promise((resolve) => setTimeout(resolve));
  const frames = (running = new Frames(game, stop));
  storage.whenTaken(() => {
    frames.end();
    showFatal("other_tab", { button: ["play", reload] });
  });
  replaceWhenLost(frames, stopWithoutGpu);
  followInput(frames);
  followBack(frames);
  Object.assign(globalThis, { fusehold: { game, replay_verdict } });

  await frames.firstPicture;
  await downloads.getRest();
  // Only now, so that it finds every file in the browser's cache. A page without HTTPS has none.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** An update that is ready before the player has begun is taken at once. */
function takeEarlyUpdate() {
  if (!navigator.serviceWorker?.controller) return;
  const untouched = new AbortController();
  navigator.serviceWorker.addEventListener("controllerchange", reload, { signal: untouched.signal });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => untouched.abort(), { once: true });
}

// A panic in one of Bevy's tasks comes through no call of the page's.
const stopOnPanic = (/** @type {unknown} */ error) => error instanceof WebAssembly.RuntimeError && stop(error);
addEventListener("error", (event) => stopOnPanic(event.error));
addEventListener("unhandledrejection", (event) => stopOnPanic(event.reason));
takeEarlyUpdate();
start().catch(stop);
