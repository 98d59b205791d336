// Times the game's frames in the tester menu's heavy battle, with the processor slowed and not.

import { newPhone, TALL } from "./phone.js";

const FRAMES = 300;
const SIXTIETH = 1000 / 60;

const endings = [];
const phone = await newPhone({ after: (end) => endings.push(end) }, { size: TALL });
await phone.visit();
await phone.toSettings();
await phone.tap(...Array(7).fill("version"));

// The game's clock moves a sixtieth of a second each frame, so that a frame holds one tick, as at
// full speed, however long the software GPU takes.
await phone.page.evaluate((step) => {
  const [{ game }, now] = [fusehold, performance.now.bind(performance)];
  const frame = game.frame.bind(game);
  let clock = now();
  performance.now = () => clock;
  globalThis.costs = [];
  game.frame = () => {
    clock += step;
    const start = now();
    const length = frame();
    costs.push(now() - start);
    return length;
  };
}, SIXTIETH);
await phone.tap("benchmark");
await phone.until((it) => it.battle?.tick > 30);

for (const rate of [1, 4]) {
  await phone.devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await phone.page.evaluate(() => (costs = []));
  const start = Date.now();
  await phone.page.waitForFunction((frames) => costs.length >= frames, FRAMES - 20, { polling: 500, timeout: 0 });
  const costs = (await phone.page.evaluate(() => costs)).sort((a, b) => a - b);
  const within = (share) => Number(costs[Math.floor((costs.length - 1) * share)].toFixed(1));
  const frames_a_second = Number(((1000 * costs.length) / (Date.now() - start)).toFixed(1));
  const { screen } = await phone.status();
  console.log(JSON.stringify({ slowed: rate, screen, median_ms: within(0.5), p99_ms: within(0.99), frames_a_second }));
}
await phone.shot("bench");
for (const end of endings) await end();
