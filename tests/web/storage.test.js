// Nothing that a player makes is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Tab, downhaul, gift, linkTo, profile, scratch, winGift } from "./driver.js";

const WIDE = { viewport: { width: 960, height: 540 } };
const wins = (progress) => progress.match(/^ticks = /gm)?.length ?? 0;

test("a win's medals are there after a reload, and two tabs keep each other's", async (t) => {
  const context = await profile(t);
  const [one, two] = [await Tab.open(context, linkTo(gift("One"))), await Tab.open(context, linkTo(`lives = 7\n${gift("Two")}`))];
  await one.click(/^keep/i);
  await one.page.evaluate(() => dispatchEvent(new Event("hashchange")));
  await winGift(one);
  await winGift(two);
  await Promise.all([one.page.close(), two.page.close()]);

  const later = await Tab.open(context);
  assert.equal(wins(await later.file("progress.toml")), 2);
  assert.match(await later.file("progress.toml"), /medals = \["fuel", "hull", "time"\]/);
  assert.match(await later.file("levels/one.toml"), /name = "One"/);
});

test("unsaved work is offered after its tab is closed, and not while that is open", async (t) => {
  const context = await profile(t, WIDE);
  const author = await Tab.open(context);
  await author.click(/^designer$/i);
  await author.click(/^ships have a gun$/i);
  // Leaving the tab saves at once, since a hidden one gets no more frames.
  assert.match(await author.page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    return new TextDecoder().decode(host.storage.read("/home/autosave/1.toml"));
  }), /gun = false/);
  const other = await Tab.open(context);
  await other.frames(10);
  assert.ok(!(await other.words()).some(({ text }) => /recover your work/i.test(text)));
  await author.page.close();
  await other.reload();
  await other.see(/recover your work/i);
});

for (const [state, message, sabotage] of [
  ["forbidden", /does not let the game save/, () => Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("", "SecurityError"); } })],
  ["full", /storage is full/, () => (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); })],
]) {
  test(`${state} storage is reported, and play goes on`, async (t) => {
    const context = await profile(t);
    await context.addInitScript(sabotage);
    const tab = await Tab.open(context, linkTo(gift("Gift")));
    await Promise.all([tab.see(message), winGift(tab)]);
    assert.equal(wins(await tab.file("progress.toml")), 1);
  });
}

test("files go in by drop and picker, and out by download, and the desktop opens the backup", async (t) => {
  const tab = await Tab.open(await profile(t, WIDE), linkTo(gift("Gift")));
  const download = async (press) => {
    const [file] = await Promise.all([tab.page.waitForEvent("download"), press()]);
    const path = join(scratch(), file.suggestedFilename());
    await file.saveAs(path);
    return path;
  };
  await winGift(tab);

  const solved = join(scratch(), "win.replay");
  downhaul(["solve", "first-haul", "-o", solved]);
  await tab.drop({ "theirs.replay": readFileSync(solved) });
  assert.match(downhaul(["verify", await download(() => tab.click(/^export$/i))]), /"outcome":"won"/);

  await tab.drop({ "Mine.toml": `# A comment\n${gift("Mine")}` });
  await tab.see(/^Mine$/);
  await tab.keys("Control+s");
  await tab.see(/^name the level$/i);
  await tab.keys("Enter");
  await tab.see(/mine\.toml/);
  assert.match(readFileSync(await download(() => tab.keys("Control+e")), "utf8"), /^# A comment/);

  await tab.page.evaluate(() => history.replaceState(null, "", "?trace"));
  await tab.reload();
  await tab.click(/^options$/i);
  await tab.page.mouse.wheel(0, 3000);
  const [backup, home] = [await download(() => tab.click(/^export everything$/i)), scratch()];
  downhaul(["restore", backup], home);
  assert.equal(wins(readFileSync(join(home, "progress.toml"), "utf8")), 1);
  assert.match(readFileSync(join(home, "levels/mine.toml"), "utf8"), /name = "Mine"/);

  const fresh = await Tab.open(await profile(t, WIDE));
  await fresh.click(/^replays$/i);
  const [picker] = await Promise.all([fresh.page.waitForEvent("filechooser"), fresh.click(/^open a file/i)]);
  await picker.setFiles(backup);
  await fresh.click(/^add it$/i);
  await fresh.see(/backup is added/);
  assert.equal(wins(await fresh.file("progress.toml")), 1);
});

test("a map is imported with the files that were dropped beside it, and so is a picture", async (t) => {
  const starter = (name) => readFileSync(new URL(`../../docs/starter/${name}`, import.meta.url));
  const tab = await Tab.open(await profile(t, WIDE));
  await tab.see(/^options$/i);
  await tab.drop({
    "downhaul.png": starter("downhaul.png"),
    "downhaul.tsx": starter("downhaul.tsx"),
    "start.tx": starter("templates/start.tx"),
    "cave.tmx": starter("cave.tmx"),
  });
  await tab.see(/^Did without .gate\.tx/);
  await tab.keys("Enter");
  await tab.see(/^First cave$/);
  await tab.drop({ "downhaul.png": starter("downhaul.png") });
  await tab.see(/^What is opaque in the picture became rock/);
});
