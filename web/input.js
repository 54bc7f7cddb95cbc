// Keys, the mouse, fingers, typed text and the clipboard.

/** With Ctrl or Command, these stay the browser's: the clipboard, zoom, reload and the address bar. */
const BROWSER_SHORTCUTS = new Set("cxv+-=0rl");
const BROWSER_KEYS = new Set(["F11", "F12"]);
/** Pixels of scrolling in a pixel, a line and a page. */
const WHEEL_UNITS = [1, 40, 600];

export class Input {
  #field = document.querySelector("textarea");
  #canvas;
  #send;
  #isTyping = false;
  /** The codes of the keys that are down. @type {Set<string>} */
  #held = new Set();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(event: object) => void} send
   */
  constructor(canvas, send) {
    [this.#canvas, this.#send] = [canvas, send];
    for (const type of ["keydown", "keyup"]) addEventListener(type, (event) => this.#onKey(event));
    for (const type of ["down", "move", "up", "cancel"]) {
      canvas.addEventListener(`pointer${type}`, (event) => this.#onPointer(type, event));
    }
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      send({ type: "wheel", delta: [event.deltaX, event.deltaY].map((delta) => -delta * WHEEL_UNITS[event.deltaMode]) });
    }, { passive: false });
    // These would open a menu, go back a page, or take the focus from the text field.
    for (const type of ["contextmenu", "mousedown", "mouseup"]) canvas.addEventListener(type, (event) => event.preventDefault());
    addEventListener("blur", () => send({ type: "blur" }));
    addEventListener("paste", (event) => {
      event.preventDefault();
      send({ type: "paste", text: event.clipboardData.getData("text") });
    });
    for (const type of ["input", "compositionend"]) this.#field.addEventListener(type, (event) => this.#onText(event));
  }

  /** Does what a frame asks. @param {{ cursor: string, isTyping: boolean, copy?: string, wantsPaste: boolean }} output */
  serve({ cursor, isTyping, copy, wantsPaste }) {
    this.#canvas.style.cursor = cursor;
    if (isTyping !== this.#isTyping) this.#field[isTyping ? "focus" : "blur"]();
    this.#isTyping = isTyping;
    // A page that is not secure has no clipboard, and a framed one may be refused it.
    const refused = () => this.#send({ type: "no-clipboard" });
    if (copy) (navigator.clipboard?.writeText(copy) ?? Promise.reject()).catch(() => prompt("", copy) ?? refused());
    if (wantsPaste) (navigator.clipboard?.readText() ?? Promise.reject()).then((text) => this.#send({ type: "paste", text }), refused);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing && event.type === "keydown") return;
    const { code, key = "", repeat: isRepeat, shiftKey: shift, altKey: alt } = event;
    const command = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isText = this.#isTyping && !command && ([...key].length === 1 || ["Dead", "Process", "Unidentified"].includes(key));
    const isBrowsers = BROWSER_KEYS.has(key) || (command && !shift && BROWSER_SHORTCUTS.has(key.toLowerCase()));
    if (!isText && !isBrowsers) event.preventDefault();
    const [isDown, modifiers] = [event.type === "keydown", { shift, alt, command }];
    this.#held[isDown ? "add" : "delete"](code);
    this.#send({ type: "key", code, key, isDown, isRepeat, modifiers });
    if (key !== "Meta" || isDown) return;
    // A Mac reports no key that is released while Command is down.
    for (const code of this.#held) this.#send({ type: "key", code, key: "", isDown, isRepeat, modifiers });
    this.#held.clear();
  }

  /** @param {InputEvent | CompositionEvent} event */
  #onText(event) {
    if (event.isComposing || !this.#field.value) return;
    this.#send({ type: "text", text: this.#field.value });
    this.#field.value = "";
  }

  /** @param {string} phase @param {PointerEvent} event */
  #onPointer(phase, event) {
    const box = this.#canvas.getBoundingClientRect();
    const at = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    if (phase === "down") {
      // In a frame, the keys go to the outer page until this.
      window.focus();
      this.#canvas.setPointerCapture(event.pointerId);
    }
    if (event.pointerType === "touch") this.#send({ type: "touch", finger: event.pointerId, phase, at });
    else this.#send({ type: "mouse", at, buttons: event.buttons });
  }
}
