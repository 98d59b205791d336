// A battle is the same in the browser as on the desktop.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, fixture, scratch } from "./desktop.js";
import { newPhone } from "./phone.js";

const BATTLES = ["--stage 20", "--stage 59", "--mode arena --tier 3", "--mode endless", "--mode duel"];

test("replays from the desktop give the same hashes", async (t) => {
  const [phone, folder] = [await newPhone(t), scratch(t)];
  BATTLES.forEach((battle, index) =>
    desktop("sim", ...battle.split(" "), "--seed", "11", "--record", join(folder, `${index}.fhr`)),
  );
  const files = [folder, fixture("replays"), fixture("release-1")]
    .flatMap((it) => readdirSync(it).map((name) => join(it, name)))
    .filter((file) => file.endsWith(".fhr"));
  await phone.visit("?mode=outbreak");
  for (const file of files) {
    const play = (base64) => fusehold.replay_verdict(Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)));
    const [there, here] = [
      JSON.parse(await phone.page.evaluate(play, readFileSync(file, "base64"))),
      desktop("replay", file),
    ];
    assert.match(here.hash, /^[0-9a-f]{16}$/);
    assert.deepEqual([there.hash, there.ticks], [here.hash, here.ticks], file);
  }
  t.diagnostic(`${files.length} replays agree`);
});

test("a battle played here verifies on the desktop, and the desktop's file is watched here", async (t) => {
  const phone = await newPhone(t);
  await phone.visit("?stage=3");
  await phone.reach("battle");
  await phone.tap("buy", "field");
  await phone.until((it) => it.battle.tick > 300);
  await phone.tap("pause", "ask:retreat", "home");
  await phone.reach("home");
  await phone.tap("replays");
  // `replay` exits with 1 if it diverges.
  assert.ok(desktop("replay", await phone.download("share:1")).ticks > 300);
  await phone.tap("paste_replay");
  await phone.choose(fixture("release-1/arena.fhr"));
  await phone.until((it) => it.battle?.tick > 60 && it.controls.seek);
});
