// The audio thread. It asks the worker for samples a little ahead, and plays them.

/** Frames: in one request, and the least and the most that are asked for ahead. */
const BLOCK = 512;
const MIN_AHEAD = 3 * BLOCK;
const MAX_AHEAD = 12 * BLOCK;

registerProcessor("speaker", class extends AudioWorkletProcessor {
  /** Interleaved stereo. @type {Float32Array[]} */
  #blocks = [];
  /** Frames that have been asked for and not yet played. */
  #owed = 0;
  #ahead = MIN_AHEAD;
  #wasPlaying = false;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => this.#blocks.push(data);
  }

  /** @param {Float32Array[][]} _ @param {Float32Array[][]} outputs */
  process(_, [[left, right]]) {
    const [block] = this.#blocks;
    if (block) {
      for (let frame = 0; frame < left.length; frame++) {
        left[frame] = block[2 * frame];
        right[frame] = block[2 * frame + 1];
      }
      this.#owed -= left.length;
      this.#blocks[0] = block.subarray(2 * left.length);
      if (this.#blocks[0].length === 0) this.#blocks.shift();
    } else if (this.#wasPlaying) {
      // It ran dry, so this machine needs more delay.
      this.#ahead = Math.min(this.#ahead + BLOCK, MAX_AHEAD);
    }
    this.#wasPlaying = Boolean(block);
    for (; this.#owed < this.#ahead; this.#owed += BLOCK) this.port.postMessage(BLOCK);
    return true;
  }
});
