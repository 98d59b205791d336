// Chromium as a phone, driven by real touch events.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Host, ROOT } from "./host.js";

export const TALL = { width: 390, height: 844 };
export const SMALL = { width: 360, height: 640 };
const SHOTS = join(ROOT, "target/web-shots");

export function launch(args = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args });
}

export async function until(what, holds, seconds = 60) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(50)) {
    const found = await holds();
    if (found) return found;
  }
  assert.fail(`it never came about: ${what}`);
}

/** A new browser with a host of its own. Both end with `test`, which fails on any error in a page. */
export async function newPhone(test, { size = SMALL, density = 1, args = [], ...options } = {}) {
  const [host, browser] = await Promise.all([Host.start(), launch(args)]);
  const phone = { viewport: size, deviceScaleFactor: density, isMobile: true, hasTouch: true };
  const context = await browser.newContext({ ...phone, ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /panicked|recursive use/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(host.url)) faults.push(`asked for ${request.url()}`);
  });
  test.after(async () => {
    await browser.close();
    host.stop();
    assert.deepEqual(faults, []);
  });
  return Phone.open(context, host);
}

export class Phone {
  #fingers = new Map();

  static async open(context, host) {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    return Object.assign(new Phone(), { context, host, page, devtools: await context.newCDPSession(page) });
  }

  newTab() {
    return Phone.open(this.context, this.host);
  }

  async visit(query = "") {
    await this.page.goto(this.host.url + query);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async started() {
    await this.page.locator("#loading").waitFor({ state: "hidden" });
    return this.status();
  }

  async status() {
    return JSON.parse(await this.page.evaluate(() => fusehold.game.status()));
  }

  /** Gives the status that it held for. */
  async until(holds, seconds) {
    let status;
    const check = async () => holds((status = await this.status())) && status;
    return until(holds, check, seconds).catch((error) => assert.fail(`${error.message}\n${JSON.stringify(status)}`));
  }

  shows(screen) {
    return this.until((it) => it.screen === screen && it.takes_touches);
  }

  /** What the page itself says. */
  async dialog(message) {
    const dialog = this.page.locator(`dialog[data-message=${message}]`);
    await dialog.waitFor();
    return dialog.innerText();
  }

  press(label) {
    return this.page.getByRole("button", { name: label, exact: true }).tap();
  }

  #send(type, ids) {
    const touchPoints = ids.map((id) => ({ id, x: this.#fingers.get(id).x, y: this.#fingers.get(id).y }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  down(id, point) {
    this.#fingers.set(id, point);
    return this.#send("touchStart", [...this.#fingers.keys()]);
  }

  move(id, point) {
    this.#fingers.set(id, point);
    return this.#send("touchMove", [...this.#fingers.keys()]);
  }

  up(id) {
    const sent = this.#send("touchEnd", [id]);
    this.#fingers.delete(id);
    return sent;
  }

  /** All at once, as a quick finger is to a slow frame. */
  drag(from, to) {
    return Promise.all([this.down(1, from), this.move(1, to), this.up(1)]);
  }

  touch(point) {
    return Promise.all([this.down(1, point), this.up(1)]);
  }

  /** A name that ends in `:` is the first control that begins so. It scrolls to one that is out of sight. */
  async find(name) {
    const named = ({ controls }) =>
      Object.entries(controls).find(([known]) => known === name || (name.endsWith(":") && known.startsWith(name)))?.[1];
    for (;;) {
      const control = named(await this.until((it) => it.takes_touches && named(it)));
      if (control.is_in_sight) return control;
      const { width, height } = this.page.viewportSize();
      const [x, y] = [width / 2, height / 2];
      await this.down(1, { x, y });
      await this.move(1, { x, y: y + Math.max(-y, Math.min(y, y - control.y)) * 0.9 });
      // It rests before it lifts, or the list would fly on.
      await sleep(1000);
      await this.up(1);
      await sleep(500);
    }
  }

  async tap(...names) {
    for (const name of names) {
      await this.touch(await this.find(name));
      // A second tap in the same place would be taken for a slip.
      await sleep(600);
    }
  }

  /** Through whatever scenes a new game opens with. */
  async reach(screen) {
    const status = await this.until((it) => it.takes_touches && [screen, "scene"].includes(it.screen));
    if (status.screen === screen) return status;
    await this.tap("back");
    return this.reach(screen);
  }

  async toSettings() {
    await this.reach("battle");
    await this.tap("pause", "settings");
  }

  async importFile(path) {
    await this.tap("ask:import", "import");
    await this.choose(path);
  }

  async choose(path) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Choose a file")]);
    await chooser.setFiles(path);
  }

  async download(control) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(control)]);
    return download.path();
  }

  /** For a person to look at, in target/web-shots. */
  shot(name) {
    mkdirSync(SHOTS, { recursive: true });
    return this.page.screenshot({ path: join(SHOTS, `${name}.png`) });
  }
}
