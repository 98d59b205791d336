// Loading, installing and updating.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "./desktop.js";
import { newPhone, until } from "./phone.js";

const NEXT = "0123456789ab";
const versionIn = (folder) => readdirSync(folder).find((name) => /^[0-9a-f]{12}$/.test(name));

/** The same game, as another version. */
function nextVersion(test, from) {
  const [folder, version] = [scratch(test), versionIn(from)];
  cpSync(from, folder, { recursive: true });
  renameSync(join(folder, version), join(folder, NEXT));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(version, NEXT));
  }
  return folder;
}

/** The versions that this launch's files came from. */
function versionsLoaded(phone) {
  const versions = () =>
    performance.getEntriesByType("resource").flatMap((it) => it.name.match(/\b[0-9a-f]{12}\b/) ?? []);
  return phone.page.evaluate(versions).then((all) => [...new Set(all)]);
}

/** Gives the state that the check's worker ended in. */
function checkForUpdate(phone) {
  return phone.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) await new Promise((it) => setTimeout(it, 100));
    return installing.state;
  });
}

test("the first battle needs under 10 MB, and the bar follows the download", async (t) => {
  const phone = await newPhone(t);
  const build = readFileSync(join(phone.host.folder, versionIn(phone.host.folder), "build.js"), "utf8");
  const first = JSON.parse(build.match(/FIRST = (.*);/)[1]);
  const isLater = (name) => /\/(audio|sprites)\//.test(name) && !first.some((it) => name.endsWith(it));
  phone.host.drops = (name) => isLater(name) || name.endsWith("game.bin");
  await phone.page.goto(phone.host.url);
  await phone.page.getByText("The download has stopped").waitFor();
  const share = await until("the bar moves", () => phone.page.locator("progress").evaluate((bar) => bar.value));
  assert.ok(share < 0.5);
  await phone.shot("loading");
  phone.host.drops = isLater;
  await phone.started();
  await phone.reach("battle");
  await phone.until((it) => it.battle.tick > 60);
  const bytes = [...phone.host.served.values()].reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 10_000_000);
});

test("a screen waits for its pictures through a lost connection", async (t) => {
  const phone = await newPhone(t);
  phone.host.drops = (name) => name.includes("scenery-home");
  await phone.visit("?stage=3");
  await phone.reach("battle");
  await phone.tap("pause", "ask:retreat", "home");
  await phone.page.getByText("The download has stopped").waitFor();
  phone.host.drops = () => false;
  await phone.started();
  await phone.reach("home");
});

test("it can be installed, and takes an update whole or not at all, with its save", async (t) => {
  const phone = await newPhone(t);
  const version = versionIn(phone.host.folder);
  await phone.visit();
  const { controls } = await phone.reach("battle");
  await phone.drag(controls["slot:6"], controls["slot:7"]);
  await phone.tap("pause");
  await until("it is kept", () => phone.page.evaluate(() => !!navigator.serviceWorker.controller));
  const { installabilityErrors } = await phone.devtools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one.
  assert.deepEqual(
    installabilityErrors.filter((it) => it.errorId !== "in-incognito"),
    [],
  );

  phone.host.folder = nextVersion(t, phone.host.folder);
  phone.host.drops = (name) => name.endsWith("siege.ogg");
  assert.equal(await checkForUpdate(phone), "redundant");
  await phone.reload();
  assert.deepEqual(await versionsLoaded(phone), [version]);

  await until("no update is under way", () =>
    phone.page.evaluate(async () => !(await navigator.serviceWorker.ready).installing),
  );
  phone.host.drops = () => false;
  // Or it would take the update at once.
  await phone.touch({ x: 5, y: 300 });
  assert.equal(await checkForUpdate(phone), "activated");
  assert.deepEqual(await versionsLoaded(phone), [version]);
  phone.host.stop();
  assert.ok((await phone.reload()).guns.includes(2));
  assert.deepEqual(await versionsLoaded(phone), [NEXT]);
  assert.deepEqual(await phone.page.evaluate(() => caches.keys()), [`fusehold ${phone.host.url} ${NEXT}`]);
});

test("an update that is ready before the first touch is taken at once", async (t) => {
  const phone = await newPhone(t);
  await phone.visit("?mode=outbreak");
  await until("it is kept", () => phone.page.evaluate(() => !!navigator.serviceWorker.controller));
  await phone.reload();
  phone.host.folder = nextVersion(t, phone.host.folder);
  const update = () => navigator.serviceWorker.ready.then((it) => void it.update());
  await Promise.all([phone.page.waitForEvent("load"), phone.page.evaluate(update)]);
  await phone.started();
  assert.deepEqual(await versionsLoaded(phone), [NEXT]);
});

test("a version that has left the host in mid-download offers a reload", async (t) => {
  const phone = await newPhone(t);
  phone.host.drops = (name) => name.endsWith("game.bin");
  await phone.page.goto(phone.host.url);
  await phone.page.getByText("The download has stopped").waitFor();
  Object.assign(phone.host, { folder: nextVersion(t, phone.host.folder), drops: () => false });
  await phone.dialog("stopped");
  await Promise.all([phone.page.waitForEvent("load"), phone.press("Reload")]);
  assert.equal((await phone.started()).stages_cleared, 0);
});
