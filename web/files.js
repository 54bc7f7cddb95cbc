// Files that come in by a picker or a drop, and go out as downloads.

import { INCOMING } from "./storage.js";

/** Bytes that are read of a file. It is past every limit of the game's, which then gives its own refusal. */
const MAX_BYTES = 257 * 2 ** 20;

export class Files {
  #storage;
  #send;

  /**
   * @param {import("./storage.js").Storage} storage
   * @param {(event: object) => void} send
   */
  constructor(storage, send) {
    [this.#storage, this.#send] = [storage, send];
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#receive([...event.dataTransfer.files]);
    });
  }

  pick() {
    const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    picker.onchange = () => this.#receive([...picker.files]);
    picker.click();
  }

  /** @param {string} name @param {Uint8Array} bytes */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /**
   * They go in one folder, so that a map finds the tileset that came with it.
   * @param {File[]} files
   */
  async #receive(files) {
    for (const old of this.#storage.paths().filter((path) => path.startsWith(INCOMING))) this.#storage.remove(old);
    for (const file of files) {
      // A folder cannot be read. The game then says that it is not there.
      const bytes = await file.slice(0, MAX_BYTES).arrayBuffer().catch(console.warn);
      if (bytes) this.#storage.write(INCOMING + file.name, new Uint8Array(bytes));
    }
    this.#send({ type: "files", paths: files.map((file) => INCOMING + file.name) });
  }
}
