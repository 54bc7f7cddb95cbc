// A copy of the game off the page's thread. It runs jobs, or makes the sound.

import * as game from "./downhaul.js";

/** @type {game.Synth | undefined} */
let synth;
let reported = 0;

globalThis.host = {
  reportProgress(/** @type {number} */ progress) {
    if (progress >= reported + 0.005) postMessage({ progress: (reported = progress) });
  },
};

/** @param {MessageEvent<{ module?: WebAssembly.Module, task?: string, request?: string, speaker?: MessagePort, sound?: string }>} message */
onmessage = ({ data: { module, task, request, speaker, sound } }) => {
  if (module) game.initSync({ module });
  if (task) {
    reported = 0;
    postMessage({ reply: game.runTask(task, request), isFinished: true });
  }
  if (speaker) {
    synth = new game.Synth();
    speaker.onmessage = ({ data: frames }) => {
      const samples = synth.render(frames);
      speaker.postMessage(samples, [samples.buffer]);
    };
  }
  if (sound) synth.play(sound);
};
