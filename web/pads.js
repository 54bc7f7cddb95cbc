// Gamepads. A browser gives no events for their buttons, so they are polled.

/** In the order of the Gamepad standard's mapping, by the game's names. */
const BUTTONS = [
  "South", "East", "West", "North", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger", "Select", "Start",
  "LeftStick", "RightStick", "DPadUp", "DPadDown", "DPadLeft", "DPadRight",
];
/** Each axis's negative and positive direction. */
const AXES = [
  ["LeftStickLeft", "LeftStickRight"], ["LeftStickUp", "LeftStickDown"],
  ["RightStickLeft", "RightStickRight"], ["RightStickUp", "RightStickDown"],
];

/** @returns {Gamepad[]} None if the page is not secure, or is in a frame that forbids pads. */
function connected() {
  try {
    return navigator.getGamepads().filter(Boolean);
  } catch {
    return [];
  }
}

export class Pads {
  /** By each pad's index, what was last sent of each control. @type {Map<number, Record<string, number>>} */
  #known = new Map();
  #send;

  /** @param {(event: object) => void} send */
  constructor(send) {
    this.#send = send;
  }

  poll() {
    const pads = connected();
    for (const pad of this.#known.keys()) {
      if (pads.some(({ index }) => index === pad)) continue;
      this.#known.delete(pad);
      this.#send({ type: "pad-lost", pad });
    }
    for (const { index: pad, buttons, axes } of pads) {
      const before = this.#known.get(pad) ?? {};
      const now = Object.fromEntries([
        ...BUTTONS.map((name, index) => [name, buttons[index]?.value || Number(buttons[index]?.pressed ?? 0)]),
        ...AXES.flatMap((names, index) => names.map((name, side) => [name, Math.max(0, (axes[index] ?? 0) * (side ? 1 : -1))])),
      ]);
      for (const [control, value] of Object.entries(now)) {
        if (value !== (before[control] ?? 0)) this.#send({ type: "pad", pad, control, value });
      }
      this.#known.set(pad, now);
    }
  }
}
