// A new player's first minutes, on both sizes of phone, and with and without the GPU.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPhone, SMALL, TALL, until } from "./phone.js";

/** Fuses and buys until the results come up. */
async function playOut(phone) {
  for (;;) {
    const { screen, guns, controls, battle } = await phone.until((it) => it.takes_touches);
    const from = guns.findIndex((level, slot) => level > 0 && guns.includes(level, slot + 1));
    if (screen === "results") return battle.outcome;
    if (screen === "scene") await phone.tap("back");
    else if (battle.outcome) await phone.until((it) => it.screen !== "battle");
    else if (from < 0) await phone.touch(controls.buy).then(() => phone.page.waitForTimeout(700));
    else await phone.drag(controls[`slot:${from + 1}`], controls[`slot:${guns.indexOf(guns[from], from + 1) + 1}`]);
    await phone.page.waitForTimeout(300);
  }
}

for (const size of [TALL, SMALL]) {
  for (const args of [[], ["--disable-gpu"]]) {
    const name = [`${size.width}x${size.height}`, ...args].join("");
    test(`fuses, aims, reloads, wins and starts again offline at ${name}`, { timeout: 400_000 }, async (t) => {
      const phone = await newPhone(t, { size, args, density: 3 });
      await phone.visit();
      const start = await phone.reach("battle");
      assert.deepEqual(start.guns.filter(Boolean), [1, 1]);
      const [from, to] = start.guns.flatMap((level, slot) => (level ? [start.controls[`slot:${slot + 1}`]] : []));

      await phone.down(1, from);
      await phone.move(1, to);
      await phone.down(2, start.controls.field);
      await phone.until((it) => it.battle.is_aimed);
      await phone.shot(`two-fingers-${name}`);
      await phone.up(1);
      await phone.until((it) => it.guns.includes(2) && it.battle.is_aimed);
      await phone.up(2);
      const before = await phone.until((it) => !it.battle.is_aimed && it.battle.tick > 120);

      const after = await phone.reload();
      assert.equal(after.screen, "pause");
      assert.deepEqual(after.guns, before.guns);
      assert.ok(after.battle.tick >= before.battle.tick);
      await phone.shot(`reloaded-${name}`);
      await phone.tap("back", "speed", "speed");
      assert.equal(await playOut(phone), "won");
      await phone.shot(`won-${name}`);

      await until("it is kept for offline", () => phone.page.evaluate(() => !!navigator.serviceWorker.controller));
      await phone.page.close();
      phone.host.stop();
      await phone.context.setOffline(true);
      const offline = await phone.newTab();
      assert.equal((await offline.visit()).stages_cleared, 1);
      await offline.tap("home");
      await offline.reach("home");
      await offline.tap("map");
      await offline.shows("map");
      await offline.shot(`offline-${name}`);
    });
  }
}
