// The browser flies every stored flight to the desktop's state.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, Tab, downhaul, profile } from "./driver.js";

const read = (...path) => readFileSync(join(ROOT, ...path));

test("each built-in flight and each stored replay ends in the desktop's state", async (t) => {
  const { page } = await Tab.open(await profile(t));
  const call = (name, ...args) => page.evaluate(async ([name, args]) => (await import("./downhaul.js"))[name](...args), [name, args]);
  const levels = JSON.parse(downhaul(["levels", "--json"]));
  for (const { id, pack } of levels) {
    const [file, flight] = [`${pack}/${id}.toml`, `resources/flights/${id}.txt`];
    const state = await call("simulate", `${read("levels", file)}`, `${read(flight)}`);
    assert.equal(state, downhaul(["sim", `levels/${file}`, "--inputs", flight]).trim(), file);
  }
  const folders = [1, 2].map((format) => `tests/stored/${format}/replays`);
  const replays = folders.flatMap((folder) => readdirSync(join(ROOT, folder)).map((file) => `${folder}/${file}`));
  for (const file of replays) {
    assert.equal(await call("verify", new Uint8Array(read(file))), downhaul(["verify", file]).trim(), file);
  }
  assert.ok(levels.length >= 140 && replays.length >= 39);
});

test("the download is at most 6 MB", () => {
  const sizes = readdirSync(join(ROOT, "target/web")).filter((file) => !/LICENSE|\.txt/.test(file)).map((file) => statSync(join(ROOT, "target/web", file)).size);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 6e6);
});
