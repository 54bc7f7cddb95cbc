// Long jobs, each on a worker that has its own copy of the game.

/** @typedef {{ worker?: Worker, progress: number, isFinished: boolean, reply?: string }} Job */

/** @param {WebAssembly.Module} module */
export function newWorker(module) {
  const worker = new Worker("worker.js", { type: "module" });
  worker.postMessage({ module });
  return worker;
}

export class Jobs {
  /** @type {Map<number, Job>} */
  #jobs = new Map();
  /** @type {Worker[]} */
  #idle = [];
  #count = 0;
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {string} task
   * @param {string} request
   * @returns {number} The job's id.
   */
  start(task, request) {
    const worker = this.#idle.pop() ?? newWorker(this.#module);
    /** @type {Job} */
    const job = { worker, progress: 0, isFinished: false };
    worker.onmessage = ({ data }) => {
      Object.assign(job, data);
      if (!job.isFinished || !job.reply) return;
      this.#idle.push(worker);
      job.worker = undefined;
    };
    worker.onerror = () => (job.isFinished = true);
    worker.postMessage({ task, request });
    this.#jobs.set(++this.#count, job);
    return this.#count;
  }

  /** @param {number} id */
  progress(id) {
    return this.#jobs.get(id).progress;
  }

  /** @param {number} id */
  isFinished(id) {
    return this.#jobs.get(id).isFinished;
  }

  /** There is none until it has finished, or if it failed. @param {number} id */
  reply(id) {
    return this.#jobs.get(id).reply;
  }

  /** A busy worker hears no message, so it is ended. @param {number} id */
  end(id) {
    this.#jobs.get(id).worker?.terminate();
    this.#jobs.delete(id);
  }
}
