// The player's files. The game reads and writes a copy in memory, which is saved to IndexedDB at once
// and sent to its other tabs.

/** @typedef {{ bytes: Uint8Array, modified: number }} StoredFile */

const NAME = "downhaul";
/** Files under this were dropped or picked. They last only until the page is closed. */
export const INCOMING = "/incoming/";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Storage {
  /** @type {Map<string, StoredFile>} */
  #files = new Map();
  /** The paths that this frame has changed. @type {Set<string>} */
  #changed = new Set();
  /** Each frame's paths that could not be saved. Every save tries them again. @type {string[][]} */
  #failed = [];
  /** The locks of other tabs. @type {Set<string>} */
  #theirLocks = new Set();
  /** This tab's locks, each with what releases it. @type {Map<string, () => void>} */
  #locks = new Map();
  #tabs = new BroadcastChannel(NAME);
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Until the saved files have been read, a save could overwrite them with less. */
  #hasLoaded = false;
  #hasReported = false;
  /** @type {(event: object) => void} */
  #send;

  /**
   * It never fails: without a database, files last until the page is closed.
   * @param {(event: object) => void} send
   */
  static async open(send) {
    const storage = new Storage();
    storage.#send = send;
    await storage.#load().catch(() => send({ type: "not-stored", isFull: false }));
    storage.#tabs.onmessage = ({ data }) => storage.#hear(data);
    return storage;
  }

  /** @param {string} path */
  read(path) {
    return this.#files.get(path)?.bytes;
  }

  /** Milliseconds since 1970. @param {string} path */
  modified(path) {
    return this.#files.get(path)?.modified;
  }

  paths() {
    return [...this.#files.keys()];
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes A view of the game's memory, so it is copied.
   */
  write(path, bytes) {
    this.#change(path, { bytes: bytes.slice(), modified: Date.now() });
  }

  /** @param {string} path */
  remove(path) {
    this.#change(path, undefined);
  }

  /**
   * Takes a lock unless any tab has it. The browser releases it if this tab dies.
   * @param {string} name
   */
  lock(name) {
    if (this.#locks.has(name) || this.#theirLocks.has(name)) return false;
    const released = new Promise((release) => this.#locks.set(name, release));
    const hold = () => {
      this.#tabs.postMessage({ lock: name });
      return released;
    };
    navigator.locks?.request(name, hold).catch(console.warn);
    return true;
  }

  /** @param {string} name */
  unlock(name) {
    this.#locks.get(name)?.();
    this.#locks.delete(name);
  }

  async #connect() {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    return (this.#database = await settled(opening));
  }

  async #load() {
    const store = (await this.#connect()).transaction("files").objectStore("files");
    const [paths, files] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
    paths.forEach((path, index) => this.#files.set(path, files[index]));
    this.#hasLoaded = true;
    for (const { name } of (await navigator.locks?.query())?.held ?? []) this.#hear({ lock: name });
  }

  /** @param {{ path?: string, file?: StoredFile, lock?: string }} news From another tab. */
  #hear({ path, file, lock }) {
    if (!lock) return this.#set(path, file);
    this.#theirLocks.add(lock);
    // This is granted when that tab releases it, or dies.
    navigator.locks?.request(lock, () => this.#theirLocks.delete(lock)).catch(console.warn);
  }

  /** @param {string} path @param {StoredFile | undefined} file */
  #set(path, file) {
    if (file) this.#files.set(path, file);
    else this.#files.delete(path);
  }

  /** @param {string} path @param {StoredFile | undefined} file */
  #change(path, file) {
    this.#set(path, file);
    if (path.startsWith(INCOMING)) return;
    this.#tabs.postMessage({ path, file });
    // The changes of one frame go in one transaction, so a rename is never half saved.
    if (this.#changed.add(path).size === 1) queueMicrotask(() => this.#saveAll());
  }

  /** Earlier failures are tried apart, so that a file that is too large holds up no other. */
  #saveAll() {
    const changed = [...this.#changed];
    this.#changed.clear();
    const earlier = this.#failed.splice(0).map((paths) => paths.filter((path) => !changed.includes(path)));
    for (const paths of [changed, ...earlier].filter(({ length }) => length)) {
      this.#save(paths).then(
        () => (this.#hasReported &&= this.#failed.length > 0),
        (error) => {
          this.#failed.push(paths);
          if (!this.#hasReported) this.#send({ type: "not-stored", isFull: error?.name === "QuotaExceededError" });
          this.#hasReported = true;
        },
      );
    }
  }

  /** @param {string[]} paths */
  async #save(paths) {
    if (!this.#hasLoaded) throw new Error("there is no database");
    let transaction;
    try {
      transaction = this.#database.transaction("files", "readwrite");
    } catch {
      // Safari closes the database of a page that has been in the background.
      transaction = (await this.#connect()).transaction("files", "readwrite");
    }
    const store = transaction.objectStore("files");
    for (const path of paths) {
      if (this.#files.has(path)) store.put(this.#files.get(path), path);
      else store.delete(path);
    }
    // Without this, a tab that is closing would abort it.
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
