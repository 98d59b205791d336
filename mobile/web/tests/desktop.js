// The desktop's game, which the browser's must agree with.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT } from "./host.js";

const GAME = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/fusehold");

/** Gives the JSON of its last line. */
export function desktop(...args) {
  const output = execFileSync(GAME, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  return JSON.parse(output.trim().split("\n").at(-1));
}

export const fixture = (name) => join(ROOT, "tests", name);

export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "fusehold-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
