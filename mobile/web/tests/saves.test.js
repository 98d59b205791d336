// The save in the browser's storage, and its way in and out.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, fixture, scratch } from "./desktop.js";
import { newPhone, until } from "./phone.js";

const SAVE = fixture("release-1/siege-35.fhs");

async function fuse(phone) {
  const { controls } = await phone.reach("battle");
  await phone.drag(controls["slot:6"], controls["slot:7"]);
  return phone.until((it) => it.guns.includes(2));
}

/** The tick of the battle that the database holds. */
function storedTick(phone) {
  return phone.page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("fusehold"));
    const file = await result(database.transaction("files").objectStore("files").get("save.fhs"));
    database.close();
    return file && JSON.parse(new TextDecoder().decode(file).split("\n")[1]).game.fight.battle.tick;
  });
}

test("a hidden tab pauses and saves, without another frame", async (t) => {
  const phone = await newPhone(t);
  await phone.visit();
  await fuse(phone);
  // A driven browser never hides a tab, so this does what hiding would.
  await phone.page.evaluate(() => {
    globalThis.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const { screen, battle } = await phone.status();
  assert.equal(screen, "pause");
  await until("the very tick is stored", async () => (await storedTick(phone)) === battle.tick, 5);
});

test("a second tab takes the game over, and the first can take it back", async (t) => {
  const first = await newPhone(t);
  await first.visit();
  await fuse(first);
  const second = await first.newTab();
  const taken = await second.visit();
  assert.match(await first.dialog("other_tab"), /open in another tab/);
  await first.shot("other-tab");
  assert.equal(taken.battle.tick, (await first.status()).battle.tick);
  await second.tap("back");
  const played = await second.until((it) => it.battle.tick > taken.battle.tick + 60);
  await Promise.all([first.page.waitForEvent("load"), first.press("Play here")]);
  assert.ok((await first.started()).battle.tick >= played.battle.tick);
  await second.dialog("other_tab");
});

test("a full storage is named, its save still opens, and saving goes on once there is room", async (t) => {
  const phone = await newPhone(t, { serviceWorkers: "block" });
  const origin = new URL(phone.host.url).origin;
  await phone.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await phone.visit();
  await phone.until((it) => it.notice === "notice_disk_full" && it.takes_touches);
  await phone.shot("full");
  await phone.tap("back");
  await fuse(phone);
  await phone.tap("pause");
  const { battle } = await phone.shows("pause");
  await phone.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await until("it is saved", async () => (await storedTick(phone)) === battle.tick);
  await phone.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  assert.equal((await phone.reload()).battle.tick, battle.tick);
});

test("when the site's data is cleared in mid-battle, the game is saved again", async (t) => {
  const phone = await newPhone(t, { serviceWorkers: "block" });
  await phone.visit();
  await fuse(phone);
  const origin = new URL(phone.host.url).origin;
  await phone.devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await phone.until((it) => it.notice === "notice_not_saved");
  await phone.page.waitForTimeout(4000);
  assert.ok((await phone.reload()).guns.includes(2));
});

test("a blocked storage is named, and the game can still be played and exported", async (t) => {
  const phone = await newPhone(t);
  await phone.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  assert.equal((await phone.visit()).notice, "notice_no_storage");
  await phone.shot("blocked");
  await phone.tap("back");
  await fuse(phone);
  await phone.toSettings();
  assert.ok(desktop("save", await phone.download("export_file")).guns.includes(2));
});

test("a save from the app comes in as a file, and goes back as a file, a code and a report", async (t) => {
  const phone = await newPhone(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const facts = (file) =>
    (({ stages_cleared, guns, cards }) => ({ stages_cleared, guns, cards }))(desktop("save", file));
  await phone.visit();
  await phone.toSettings();
  await phone.importFile(fixture("release-1/arena.fhr"));
  await phone.until((it) => it.notice === "notice_not_imported" && it.stages_cleared === 0);
  await phone.tap("back");
  await phone.importFile(SAVE);
  await phone.until((it) => it.stages_cleared === facts(SAVE).stages_cleared && it.takes_touches);
  while ((await phone.status()).screen !== "pause") await phone.tap("back");
  await phone.tap("settings", "export");
  const code = join(scratch(t), "code.txt");
  writeFileSync(code, await phone.page.evaluate(() => navigator.clipboard.readText()));
  const [file, report] = [await phone.download("export_file"), await phone.download("report")];
  for (const exported of [code, file, report]) assert.deepEqual(facts(exported), facts(SAVE));
  assert.match(JSON.parse(readFileSync(report, "utf8")).system, /Chrome/);
  assert.equal((await phone.reload()).stages_cleared, facts(SAVE).stages_cleared);
});

test("a code comes from the clipboard, and Cancel changes nothing", async (t) => {
  const phone = await newPhone(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const mail = fixture("faults/export-in-a-mail.txt");
  await phone.visit();
  await phone.toSettings();
  await phone.page.evaluate((text) => navigator.clipboard.writeText(text), readFileSync(mail, "utf8"));
  await phone.tap("ask:import", "import");
  await phone.dialog("ask_for_code");
  await phone.shot("ask-for-code");
  await phone.press("Cancel");
  assert.equal((await phone.shows("settings")).stages_cleared, 0);
  await phone.tap("ask:import", "import");
  await phone.press("Paste");
  await phone.until((it) => it.stages_cleared === desktop("save", mail).stages_cleared);
});

test("a file goes to the share sheet, and without a clipboard a code is copied and pasted by hand", async (t) => {
  const phone = await newPhone(t);
  // Chromium has no share sheet on Linux.
  await phone.page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => (globalThis.shared = await files[0].text());
  });
  await phone.visit();
  await fuse(phone);
  await phone.toSettings();
  await phone.tap("export_file");
  assert.match(await until("it is shared", () => phone.page.evaluate(() => globalThis.shared)), /^FUSEHOLD/);
  await phone.tap("export");
  await phone.dialog("copy_by_hand");
  assert.match(await phone.page.locator("textarea").inputValue(), /^FUSEHOLD/);
  await phone.press("Done");
  await phone.tap("ask:import", "import");
  await phone.page.locator("textarea:not([readonly])").fill(readFileSync(fixture("release-1/export.txt"), "utf8"));
  await phone.press("Open");
  await phone.until((it) => it.stages_cleared === desktop("save", fixture("release-1/export.txt")).stages_cleared);
});
