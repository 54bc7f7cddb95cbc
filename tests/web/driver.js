// Serves `target/web` from a folder that is not the root, with no special headers, and plays it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const FLAGS = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

const server = createServer((request, response) => {
  const [, name] = request.url.match(/^\/some\/folder\/([\w.]*)/) ?? [];
  try {
    const file = join(ROOT, "target/web", name || "index.html");
    const bytes = readFileSync(name === undefined ? "" : file);
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(bytes);
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
export const ADDRESS = `http://127.0.0.1:${server.address().port}/some/folder/index.html`;

const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
export const browser = await chromium.launch({ executablePath, args: FLAGS });
after(async () => {
  await browser.close();
  server.close();
});

export const scratch = () => mkdtempSync(join(tmpdir(), "downhaul-"));

/** Runs the desktop's program, and returns what it prints. */
export function downhaul(args, home = scratch()) {
  const options = { encoding: "utf8", cwd: ROOT, env: { ...process.env, DOWNHAUL_HOME: home } };
  return execFileSync(process.env.DOWNHAUL ?? join(ROOT, "target/debug/downhaul"), args, options);
}

/** A fresh profile, which is closed when the test ends. The window is small, since the processor draws it. */
export async function profile(test, options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, locale: "en", permissions, ...options });
  test.after(() => context.close());
  return context;
}

export class Tab {
  /** The state after each tick, and anything that went wrong. */
  states = [];
  faults = [];

  static async open(context, fragment = "") {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.on("console", (line) => line.text().startsWith('{"tick"') && tab.states.push(JSON.parse(line.text())));
    tab.page.on("pageerror", (error) => tab.faults.push(error.message));
    tab.page.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || tab.faults.push(request.url()));
    await tab.page.goto(`${ADDRESS}?trace${fragment}`);
    await tab.ready();
    return tab;
  }

  async ready() {
    await this.page.locator("main").waitFor({ state: "hidden", timeout: 120_000 });
    await this.frames(3);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  get state() {
    return this.states.at(-1);
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Waits until `probe` gives something, and returns that. */
  async until(what, probe) {
    for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(30)) {
      assert.deepEqual(this.faults, []);
      const found = await probe();
      if (found) return found;
    }
    assert.fail(`never saw ${what} in ${JSON.stringify(await this.words())}`);
  }

  /** Each piece of text on the screen, with its middle in the page's pixels. */
  async words() {
    const [words, { width, height }] = [await this.page.evaluate(() => host.words()), this.page.viewportSize()];
    return words.map(([text, [x, y]]) => ({ text, x: x * width, y: y * height }));
  }

  /** The topmost text that matches, once there is one. */
  see(pattern) {
    return this.until(pattern, async () => (await this.words()).findLast(({ text }) => pattern.test(text)));
  }

  async keys(names) {
    for (const name of names.split(" ")) {
      await this.page.keyboard.press(name);
      await this.frames(3);
    }
  }

  async click(pattern) {
    const { x, y } = await this.see(pattern);
    await this.page.mouse.move(x, y);
    await this.frames(2);
    await this.page.mouse.click(x, y);
    await this.frames(3);
  }

  /** Holds a key until a state passes `check`. */
  async hold(key, what, check) {
    await this.page.keyboard.down(key);
    await this.until(what, () => this.state && check(this.state));
    await this.page.keyboard.up(key);
  }

  /** Drops files on the page. Each is a name and its text or bytes. */
  async drop(files) {
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]));
  }

  /** The text of one of the player's files. */
  file(name) {
    return this.page.evaluate((path) => new TextDecoder().decode(host.storage.read(path)), `/home/${name}`);
  }
}

/** A level whose crate falls onto the depot as soon as the flight begins. */
export const gift = (name) => `format = 1
name = ${JSON.stringify(name)}
map = '''
${"....................\n".repeat(8)}'''
pad = [{ kind = "start", at = [1, 7], width = 4 }, { kind = "depot", at = [15, 7], width = 4 }]
crate = { at = [16, 6] }
`;

/** The fragment of a link to a level. */
export function linkTo(level) {
  const options = { input: level, encoding: "utf8" };
  return `#${execFileSync(process.env.DOWNHAUL ?? join(ROOT, "target/debug/downhaul"), ["share", "-"], options).trim()}`;
}

/** Flies the level of a link that has just been opened, and wins it. */
export async function winGift(tab) {
  await tab.click(/^fly$/i);
  await tab.hold("KeyQ", "a win", ({ outcome }) => outcome === "won");
  await tab.see(/delivered/i);
}
