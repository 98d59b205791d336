// Loads the game, and starts it.

import { followBack } from "./back.js";
import { hasWebGl, replaceWhenLost } from "./canvas.js";
import { showFatal, withdrawFatal } from "./dialogs.js";
import * as downloads from "./downloads.js";
import { Frames } from "./frames.js";
import init, { Game, Link, replay_verdict } from "./game.js";
import { followInput } from "./input.js";
import { hideLoading, showLoading } from "./loading.js";
import * as storage from "./storage.js";

const reload = () => location.reload();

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
  if (!hasWebGl()) return showFatal("no_webgl");
  showLoading();
  downloads.getFirst();
  await compile();
  const link = readLink();
  if (!link) return;
  if (!link.jumps()) await storage.open(() => showFatal("close_other_tab"));
  withdrawFatal();

  const game = new Game(link);
  while (!game.start()) await new Promise((resolve) => setTimeout(resolve));
  const frames = new Frames(game, (error) => showFatal("stopped", { error, button: ["reload", reload] }));
  storage.whenTaken(() => {
    frames.end();
    showFatal("other_tab", { button: ["play", reload] });
  });
  replaceWhenLost(frames, () => showFatal("no_webgl", { button: ["reload", reload] }));
  followInput(frames);
  followBack(frames);
  Object.assign(globalThis, { fusehold: { game, replay_verdict } });

  await frames.firstPicture;
  hideLoading();
  await downloads.getRest();
  // Only now, so that it finds every file in the browser's cache. A page without HTTPS has none.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

start().catch((error) => showFatal("stopped", { error, button: ["reload", reload] }));
