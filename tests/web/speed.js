// Prints the browser's figures. Build with `scripts/web` and `cargo build --release`, then run
// `DOWNHAUL=target/release/downhaul node tests/web/speed.js` from the top folder.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ADDRESS, ROOT, Tab, downhaul, profile } from "./driver.js";

const ROUNDS = 5;

/**
 * The quickest of the rounds, in milliseconds.
 * @param {() => Promise<number>} round
 * @returns {Promise<number>}
 */
async function quickest(round) {
  let least = Infinity;
  for (let count = 0; count < ROUNDS; count++) least = Math.min(least, await round());
  return least;
}

/**
 * @param {() => unknown} work
 * @returns {Promise<number>}
 */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

test("the first frame, in a fresh profile", async (t) => {
  let sent = Infinity;
  const shown = await quickest(async () => {
    const page = await (await profile(t, { viewport: { width: 960, height: 540 } })).newPage();
    const time = await timed(() => page.goto(ADDRESS).then(() => page.locator("main").waitFor({ state: "hidden" })));
    sent = Math.min(sent, await page.evaluate(() => performance.getEntriesByName("first-frame")[0].startTime));
    await page.close();
    return time;
  });
  console.log(`first frame: sent after ${(sent / 1000).toFixed(1)} s, shown after ${(shown / 1000).toFixed(1)} s`);
});

test("the built-in flights, less the time to load their levels", async (t) => {
  const { page } = await Tab.open(await profile(t));
  // Drawing would compete for the processor.
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  const inBrowser = (...texts) => page.evaluate(async (texts) => {
    const { simulate } = await import("./downhaul.js");
    const start = performance.now();
    simulate(...texts);
    return performance.now() - start;
  }, texts);
  const read = (path) => readFileSync(join(ROOT, path), "utf8");
  let [native, browser] = [0, 0];
  let slowest = { id: "", speed: Infinity };
  for (const { id, pack } of JSON.parse(downhaul(["levels", "--json"]))) {
    const [level, flight] = [`levels/${pack}/${id}.toml`, `resources/flights/${id}.txt`];
    native += await quickest(() => timed(() => downhaul(["sim", level, "--inputs", flight])));
    native -= await quickest(() => timed(() => downhaul(["sim", level, "--ticks", "0"])));
    const time = (await quickest(() => inBrowser(read(level), read(flight)))) - (await quickest(() => inBrowser(read(level), "")));
    const speed = JSON.parse(downhaul(["sim", level, "--inputs", flight])).tick / 60 / (time / 1000);
    browser += time;
    if (time > 0 && speed < slowest.speed) slowest = { id, speed };
  }
  console.log(`the busiest level, ${slowest.id}, runs at ${slowest.speed.toFixed(0)} times real time in the browser`);
  console.log(`native: ${native.toFixed(0)} ms, browser: ${browser.toFixed(0)} ms, speed: ${(native / browser).toFixed(2)}`);
});
