// The page round the game: links, Back, the screen, sound and the GPU.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPhone, TALL, until } from "./phone.js";

const canvasSize = (phone) => phone.page.locator("canvas").evaluate(({ width, height }) => [width, height]);

/** A blank canvas packs to a few kilobytes. */
const isDrawn = async (phone, name) => (await phone.shot(name)).length > 50_000;

test("a link opens each mode, and stores nothing", async (t) => {
  const phone = await newPhone(t);
  for (const query of ["stage=47&seed=2&lang=pt-BR", "mode=arena", "mode=endless", "mode=duel", "mode=outbreak"]) {
    await phone.visit(`?${query}&bot=skilled&utm_source=chat`);
    await phone.until((it) => it.battle?.tick > 180);
    assert.ok(await isDrawn(phone, `link-${query.split("&")[0]}`));
  }
  assert.deepEqual(await phone.page.evaluate(() => indexedDB.databases()), []);
});

test("a bad link names its fault, and offers the game", async (t) => {
  const phone = await newPhone(t);
  await phone.page.goto(`${phone.host.url}?stage=61`);
  assert.match(await phone.dialog("bad_link"), /the stages run from 1 to 60/);
  await phone.shot("bad-link");
  await phone.press("Play here");
  await phone.page.waitForURL(phone.host.url);
  assert.equal((await phone.started()).stages_cleared, 0);
});

test("Back pauses, closes the top layer, and leaves only from Home", async (t) => {
  const phone = await newPhone(t);
  await phone.visit("?stage=3");
  await phone.reach("battle");
  await phone.tap("field");
  const back = () => phone.page.evaluate(() => history.back());
  for (const screen of ["pause", "battle", "pause"]) {
    await back();
    await phone.shows(screen);
    await until("it is on its own entry again", () => phone.page.evaluate(() => history.state));
  }
  await phone.tap("ask:retreat", "home");
  await phone.reach("home");
  await back();
  await phone.page.waitForURL("about:blank");
});

test("it fills the screen at its density, keeps to the safe area, and turns", async (t) => {
  const phone = await newPhone(t, { size: TALL, density: 3 });
  await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await phone.page.addInitScript(() => {
    const note = () => (globalThis.widest = Math.max(globalThis.widest ?? 0, document.querySelector("canvas").width));
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["width"] });
  });
  const { controls } = await phone.visit("?stage=3");
  assert.equal(await phone.page.evaluate(() => widest), 3 * 390);
  assert.ok(Object.values(controls).every(({ y }) => y > 47 + 20 && y < 844 - 34 - 20));
  await phone.page.setViewportSize({ width: 844, height: 390 });
  await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await phone.until((it) => it.controls.buy?.x > 422 && it.controls.buy.y < 390 - 21);
  const [width, height] = await canvasSize(phone);
  assert.ok(Math.abs(width / height - 844 / 390) < 0.01);
  await phone.shot("turned");
});

test("slow frames get fewer pixels, and touches still land", async (t) => {
  const phone = await newPhone(t, { size: TALL, density: 3, args: ["--disable-gpu"] });
  await phone.visit("?stage=1");
  await until("the resolution is lowered", async () => (await canvasSize(phone))[0] < 2 * 390);
  const { controls } = await phone.reach("battle");
  await phone.devtools.send("Emulation.setCPUThrottlingRate", { rate: 20 });
  const drag = (from, to) => phone.drag(controls[`slot:${from}`], controls[`slot:${to}`]);
  await Promise.all([drag(6, 7), drag(7, 1), phone.touch(controls.pause)]);
  await phone.until((it) => it.guns[0] === 2 && it.screen === "pause");
});

test("a pinch, a swipe and a long press are the game's alone", async (t) => {
  const phone = await newPhone(t);
  await phone.visit("?stage=3");
  await phone.page.evaluate(() => addEventListener("pointercancel", () => (globalThis.wasCancelled = true)));
  const gesture = { x: 180, y: 200, gestureSourceType: "touch" };
  await phone.devtools.send("Input.synthesizePinchGesture", { ...gesture, scaleFactor: 2, relativeSpeed: 2000 });
  await phone.devtools.send("Input.synthesizeScrollGesture", { ...gesture, yDistance: 100, speed: 2000 });
  await phone.devtools.send("Input.synthesizeTapGesture", { ...gesture, duration: 1500 });
  const page = () => [visualViewport.scale, scrollY, getSelection().toString(), "wasCancelled" in globalThis];
  assert.deepEqual(await phone.page.evaluate(page), [1, 0, "", false]);
});

test("sound starts at the first touch", async (t) => {
  const phone = await newPhone(t, { args: ["--autoplay-policy=document-user-activation-required"] });
  await phone.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.sounds = [];
    AudioBufferSourceNode.prototype.start = function () {
      sounds.push(this);
      start.call(this);
    };
  });
  await phone.visit("?stage=3");
  const playing = () =>
    sounds.filter((it) => it.context.state === "running").map((it) => (it.loop ? "tune" : "effect"));
  assert.deepEqual(await phone.page.evaluate(playing), []);
  await phone.tap("field");
  await until("music and effects play", async () => new Set(await phone.page.evaluate(playing)).size === 2);
});

test("after a lost context the battle is paused, drawn again, and goes on", async (t) => {
  const phone = await newPhone(t);
  await phone.visit("?stage=3");
  await phone.reach("battle");
  for (const time of [1, 2]) {
    const { battle } = await phone.status();
    await phone.page
      .locator("canvas")
      .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await phone.shows("pause");
    await phone.page.waitForTimeout(1500);
    await phone.tap("back");
    await phone.until((it) => it.battle.tick > battle.tick + 60);
    assert.ok(await isDrawn(phone, `recovered-${time}`));
  }
});

test("after a panic in one of its tasks, the battle stands still behind the message", async (t) => {
  const phone = await newPhone(t);
  await phone.visit("?stage=3&bot=skilled");
  await phone.until((it) => it.battle?.tick > 60);
  await phone.page.evaluate(() =>
    dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })),
  );
  await phone.dialog("stopped");
  const { battle } = await phone.status();
  await phone.page.waitForTimeout(2000);
  assert.equal((await phone.status()).battle.tick, battle.tick);
});

test("a browser without WebGL 2 is told so in its language, and downloads no game", async (t) => {
  const phone = await newPhone(t, { args: ["--disable-webgl2"], locale: "pt-PT" });
  await phone.page.goto(phone.host.url);
  assert.match(await phone.dialog("no_webgl"), /precisa de WebGL 2/);
  assert.ok(![...phone.host.served.keys()].some((name) => name.endsWith("game.bin")));
  await phone.shot("no-webgl");
});
