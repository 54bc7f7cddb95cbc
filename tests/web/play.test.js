// Keys, pads, fingers, links and the page itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ADDRESS, Tab, gift, linkTo, profile, winGift } from "./driver.js";

const isRising = ({ ships }) => ships[0].vy < -0.5;

test("a rebound key flies after a reload, by its position, and the page does not scroll", async (t) => {
  const tab = await Tab.open(await profile(t));
  await tab.click(/^options$/i);
  await tab.click(/^controls$/i);
  await tab.click(/^W$/);
  await tab.keys("KeyI");
  assert.match(await tab.file("settings.toml"), /thrust = \["KeyI"\]/);
  await tab.page.evaluate(() => (location.hash = "level=first-haul"));
  await tab.reload();
  // On a Ukrainian layout that key types ш.
  const keyboard = await tab.page.context().newCDPSession(tab.page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyI", key: "ш" });
  await tab.until("a lift-off", () => tab.state && isRising(tab.state));
  await tab.page.evaluate(() => addEventListener("keydown", (event) => (window.lost ||= !event.defaultPrevented)));
  await tab.keys("Space ArrowDown Tab Backspace");
  assert.equal(await tab.page.evaluate(() => window.lost), false);
});

test("a level that is built, proved and shared opens from its link in a fresh profile", async (t) => {
  const author = await Tab.open(await profile(t, { viewport: { width: 960, height: 540 } }));
  await author.click(/^designer$/i);
  const name = await author.see(/^name$/i);
  await author.page.mouse.click(name.x + 30, name.y + 18);
  await author.frames(3);
  await author.page.keyboard.type("<b>Grüße</b>");
  await author.keys("Enter");
  await author.click(/^autopilot$/i);
  await author.see(/proven/i);
  await author.keys("Control+Shift+P");
  await author.see(/link is on the clipboard/);
  const link = await author.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${ADDRESS}#downhaul`), link);
  await author.page.close();

  const player = await Tab.open(await profile(t), link.slice(ADDRESS.length));
  await player.see(/^<b>Grüße<\/b>\n.*proven/i);
  assert.equal(await player.page.locator("b").count(), 0);
  await player.keys("Enter");
  await player.hold("KeyW", "a lift-off", isRising);
});

test("a broken, huge or unknown link gets the desktop's refusal", async (t) => {
  const tab = await Tab.open(await profile(t), linkTo(gift("Cut")).slice(0, -9));
  await tab.see(/cut short/);
  const { deflateSync } = await import("node:zlib");
  const bomb = `downhaul1:${deflateSync(Buffer.alloc(40e6, "#")).toString("base64").replaceAll("=", "")}=`;
  for (const [fragment, refusal] of [[bomb, /16 MiB/], ["level=%3Cimg%20src=x%3E", /no built-in level ‘<img src=x>’/]]) {
    await tab.page.evaluate((fragment) => (location.hash = fragment), fragment);
    await tab.see(refusal);
  }
});

test("a link to a seed starts that expedition, and saves it", async (t) => {
  const tab = await Tab.open(await profile(t), "#seed=E2-42");
  await tab.see(/^depth 1$/i);
  await tab.hold("KeyW", "a lift-off", isRising);
  assert.match(await tab.file("expedition.toml"), /edition = 2\b[^]*seed = 42\b|seed = 42\b[^]*edition = 2\b/);
});

test("a pad flies, and unplugging it pauses", async (t) => {
  const tab = await Tab.open(await profile(t), "#level=first-haul");
  await tab.page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 7, value: Number(index === 7) }));
    navigator.getGamepads = () => [null, { index: 1, buttons, axes: [0, 0, 0, 0] }];
  });
  await tab.until("a lift-off", () => tab.state && isRising(tab.state));
  await tab.page.evaluate(() => (navigator.getGamepads = () => [null, null]));
  await tab.see(/^resume$/i);
});

test("a phone works the menus, mirrors its controls, flies, hooks and winches", async (t) => {
  const tab = await Tab.open(await profile(t, { hasTouch: true, isMobile: true, viewport: { width: 740, height: 360 } }));
  const screen = await tab.page.context().newCDPSession(tab.page);
  const touch = async (type, ...touchPoints) => {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: touchPoints.map(({ x, y }, id) => ({ x, y, id })) });
    await tab.frames(2);
  };
  const tap = async (pattern) => {
    await touch("touchStart", await tab.see(pattern));
    await touch("touchEnd");
  };
  for (const label of [/^options$/i, /^controls$/i, /^touch controls$/i, /^mirrored$/i]) await tap(label);
  const before = await tab.see(/^Thrust$/);
  await touch("touchStart", before);
  for (const up of [10, 20, 30]) await touch("touchMove", { x: before.x, y: before.y - up });
  await touch("touchEnd");
  assert.match(await tab.file("settings.toml"), /mirrored = true[^]*thrust = \[/);

  await tab.page.evaluate((link) => (location.hash = link), linkTo(gift("Near").replace("[16, 6]", "[6, 7]")));
  await tap(/^fly$/i);
  const thrust = await tab.see(/^Thrust$/);
  assert.ok(thrust.x < 370 && thrust.y < before.y);
  await tap(/^Grapple$/);
  const { length } = await tab.until("a cable", () => tab.state?.ships[0].cable);
  await touch("touchStart", await tab.see(/^Reel out$/));
  await tab.until("more cable", () => tab.state.ships[0].cable.length > length + 0.5);
  await touch("touchEnd");
  // Two thumbs at once: thrust, and the right end of the steering bar.
  await touch("touchStart", thrust, { x: 740 - 40, y: 360 * 0.65 });
  await tab.until("a turn in the air", () => tab.states.some((state) => isRising(state)) && tab.state.ships[0].angle > 0.2);
});

test("sound starts at the first press, a hidden tab pauses, and a lost context comes back", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
      window.ear = connect.call(this, this.context.createAnalyser());
      return connect.call(this, to);
    };
  });
  const tab = await Tab.open(context, "#level=first-haul");
  assert.equal(await tab.page.evaluate(() => window.ear), undefined);
  await tab.hold("KeyW", "a lift-off", isRising);
  await tab.until("sound", () => tab.page.evaluate(() => {
    const samples = new Float32Array(2048);
    window.ear?.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.005);
  }));

  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.see(/^resume$/i);
  await tab.until("silence", () => tab.page.evaluate(() => window.ear.context.state === "suspended"));

  await tab.frames(30);
  const before = await tab.page.screenshot();
  await tab.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([next("webglcontextlost"), extension.loseContext()]);
    await Promise.all([next("webglcontextrestored"), extension.restoreContext()]);
  });
  await tab.until("the same picture", async () => before.equals(await tab.page.screenshot()));

  await tab.page.setViewportSize({ width: 500, height: 400 });
  await tab.until("a new size", () => tab.page.evaluate(() => document.querySelector("canvas").width === 500));
});

test("the autopilot works while frames go on", async (t) => {
  const tab = await Tab.open(await profile(t, { viewport: { width: 960, height: 540 } }));
  const { readFileSync } = await import("node:fs");
  await tab.drop({ "gyre.toml": readFileSync(new URL("../../levels/classic/the-gyre.toml", import.meta.url)) });
  await tab.click(/^autopilot$/i);
  await tab.see(/autopilot is searching/);
  await tab.keys("F1");
  await tab.see(/^duplicate$/i);
  assert.ok(tab.page.workers().length > 1);
});

test("the learner rates a level", async (t) => {
  const tab = await Tab.open(await profile(t, { viewport: { width: 960, height: 540 } }));
  const { readFileSync } = await import("node:fs");
  await tab.drop({ "haul.toml": readFileSync(new URL("../../levels/classic/first-haul.toml", import.meta.url)) });
  await tab.see(/^autopilot$/i);
  await tab.keys("F7");
  await tab.see(/Difficulty 1\.0 of 10/);
});

test("it plays with no network after the first visit", async (t) => {
  const context = await profile(t);
  const first = await Tab.open(context);
  await first.page.evaluate(() => navigator.serviceWorker.ready);
  await first.page.close();
  await context.setOffline(true);
  await context.route("**", (route) => route.abort());
  await winGift(await Tab.open(context, linkTo(gift("Offline"))));
});

test("a browser with no WebGL2 is told so, in its language", async (t) => {
  const page = await (await profile(t, { locale: "de-AT" })).newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(ADDRESS);
  await page.getByText("Downhaul braucht WebGL2").waitFor();
});
