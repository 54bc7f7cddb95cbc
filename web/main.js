// Loads the game, gives it what `src/platform/browser.rs` asks of the page, and runs its frames.

import { MESSAGES, PACKED_BYTES } from "./build.js";
import init, * as game from "./downhaul.js";
import { Files } from "./files.js";
import { Input } from "./input.js";
import { Jobs } from "./jobs.js";
import { Pads } from "./pads.js";
import { Sound } from "./sound.js";
import { Storage } from "./storage.js";

/** A canvas of more pixels costs more than it shows. */
const MAX_PIXELS = 3840 * 2160;

const canvas = document.querySelector("canvas");
const cover = document.querySelector("main");
const bar = document.querySelector("progress");

/**
 * Covers the game with one of the messages of `web.ftl`.
 * @param {string} id
 */
function stop(id) {
  const tags = Object.keys(MESSAGES);
  const matches = navigator.languages.map((wanted) => tags.find((tag) => tag.slice(0, 2) === wanted.slice(0, 2)));
  document.documentElement.lang = matches.find(Boolean) ?? "en";
  // The first cause is the true one.
  cover.querySelector("p").textContent ||= MESSAGES[document.documentElement.lang][id];
  [cover.hidden, bar.hidden] = [false, true];
}

/**
 * The module is unpacked here, since not every host compresses what it serves.
 * @returns {Promise<WebAssembly.Module>}
 */
async function download() {
  const response = await fetch("downhaul.pack");
  if (!response.ok) throw new Error(`downhaul.pack: ${response.status}`);
  const count = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length / PACKED_BYTES;
      stream.enqueue(chunk);
    },
  });
  const bytes = new globalThis["xz-decompress"].XzReadableStream(response.body.pipeThrough(count));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * The canvas's size in the screen's own pixels.
 * @param {number} maxSide
 * @returns {[number, number]}
 */
function pixelSize(maxSide) {
  const { width, height } = canvas.getBoundingClientRect();
  const scale = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)), maxSide / Math.max(width, height));
  return [width, height].map((side) => Math.max(1, Math.round(side * scale)));
}

/**
 * Rust cannot read text that has half of a surrogate pair.
 * @param {string} _
 * @param {unknown} value
 */
function wellFormed(_, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}

/** @param {WebAssembly.Module} module */
async function play(module) {
  /** What has happened since the last frame, as `src/web/events.rs` reads it. @type {object[]} */
  const events = [];
  const send = (/** @type {object} */ event) => void events.push(event);
  const storage = await Storage.open(send);
  const [files, input, pads, sound] = [new Files(storage, send), new Input(canvas, send), new Pads(send), new Sound(module)];
  let hasCrashed = false;
  globalThis.host = {
    storage,
    files,
    jobs: new Jobs(module),
    address: () => location.href.split(/[?#]/)[0],
    isFullscreen: () => Boolean(document.fullscreenElement),
    toggleFullscreen: () => void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(console.warn),
    crash: () => { hasCrashed = true; sound.pause(); stop("web-crashed"); },
  };
  await init({ module_or_path: module });

  /** @type {game.Graphics | undefined} */
  let graphics = await game.Graphics.open(canvas);
  if (!graphics) return stop("web-no-webgl");
  const isPhone = matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < 600;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const page = new game.Page([...navigator.languages], new URLSearchParams(location.search).has("trace"), isPhone, isStill);
  host.words = () => JSON.parse(page.words());
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks the browser to restore it.
    event.preventDefault();
    graphics = undefined;
    send({ type: "blur" });
  });
  canvas.addEventListener("webglcontextrestored", async () => {
    page.forgetGraphics();
    graphics = await game.Graphics.open(canvas);
    if (!graphics) stop("web-no-webgl");
  });

  const followLink = () => {
    if (location.hash.length > 1) send({ type: "link", fragment: location.hash.slice(1) });
  };
  addEventListener("hashchange", followLink);
  followLink();

  let [due, lastSize] = [0, ""];
  const frame = (/** @type {number} */ now) => {
    if (!graphics || hasCrashed) return;
    const size = pixelSize(graphics.maxSide());
    if (now < due && events.length === 0 && `${size}` === lastSize) return;
    const json = JSON.stringify({ seconds: now / 1000, size, events: events.splice(0) }, wellFormed);
    const output = JSON.parse(page.frame(graphics, json));
    [due, lastSize] = [now + 1000 * (output.wait ?? Infinity), `${size}`];
    input.serve(output);
    sound.play(output.sound);
    if (!cover.hidden && !hasCrashed) performance.mark("first-frame");
    cover.hidden = !hasCrashed;
  };
  const loop = () => {
    requestAnimationFrame(loop);
    pads.poll();
    frame(performance.now());
  };
  requestAnimationFrame(loop);
  // Safari opens a picker, the clipboard or its keyboard only from inside the press itself.
  addEventListener("pointerup", () => frame(performance.now()));

  // A hidden page gets no more animation frames. This one lets the game pause, and save unsaved work.
  const hide = () => {
    send({ type: "blur" });
    frame(performance.now());
    sound.pause();
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? hide() : sound.resume()));
  addEventListener("pagehide", hide);
}

if (document.createElement("canvas").getContext("webgl2")) {
  download().then(
    (module) => {
      // Only now, so that it finds the module in the browser's cache and does not fetch it again.
      navigator.serviceWorker?.register("offline.js").catch(console.warn);
      return play(module);
    },
    (error) => {
      console.error(error);
      stop(error instanceof WebAssembly.CompileError || error instanceof ReferenceError ? "web-too-old" : "web-not-loaded");
    },
  ).catch((error) => {
    console.error(error);
    stop("web-crashed");
  });
} else {
  stop("web-no-webgl");
}
