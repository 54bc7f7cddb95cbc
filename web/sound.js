// Sound. A worker synthesises it and feeds `speaker.js`, so a slow frame cannot make it stutter.

import { newWorker } from "./jobs.js";

/** Samples a second, as `src/audio/synth.rs` makes them. */
const RATE = 48_000;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Worker | undefined} */
  #worker;
  /** The last frame's cues, which say what music is wanted. @type {string | undefined} */
  #last;
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    // A browser allows sound only from a press. For a finger, that is when it lifts.
    for (const type of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) {
      addEventListener(type, () => (this.#context ? this.resume() : this.#open().catch(console.warn)));
    }
  }

  /** @param {string} sound */
  play(sound) {
    this.#last = sound;
    // What is cued while it is suspended would all be heard at once.
    if (this.#context?.state === "running") this.#worker?.postMessage({ sound });
  }

  pause() {
    this.#context?.suspend();
  }

  resume() {
    this.#context?.resume();
  }

  async #open() {
    const context = (this.#context = new AudioContext({ sampleRate: RATE }));
    await context.audioWorklet.addModule("speaker.js");
    const speaker = new AudioWorkletNode(context, "speaker", { numberOfInputs: 0, outputChannelCount: [2] });
    speaker.connect(context.destination);
    this.#worker = newWorker(this.#module);
    this.#worker.postMessage({ speaker: speaker.port, sound: this.#last }, [speaker.port]);
  }
}
