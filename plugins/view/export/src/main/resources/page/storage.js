// A player's files, in IndexedDB under the game's id. The engine reads a copy in memory, and each of its turns is one
// transaction that first brings the copy up to date. So it sees what another tab has saved, and no tab comes between.
/* exported KeptFiles */

class KeptFiles {
  /** @type {Map<string, KeptFile>} */
  files = new Map();
  /** The names that the database does not yet have as they are here. @type {Set<string>} */
  #changed = new Set();
  /** Changes with each write, so that a turn reads just this unless another tab has written. @type {unknown} */
  #revision = null;
  /** While the database is full, it is tried only when there is something new to write. */
  #fresh = false;
  #database;

  /** @param {IDBDatabase | undefined} database */
  constructor(database) {
    this.#database = database;
  }

  /**
   * Undefined if the browser refuses.
   * @param {string} game
   * @returns {Promise<IDBDatabase | undefined>}
   */
  static open(game) {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(`wayfare/${game}`, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    }).catch(() => undefined);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} [bytes] None to delete it.
   */
  set(name, bytes) {
    if (bytes) this.files.set(name, { bytes, at: Date.now() });
    else this.files.delete(name);
    this.#changed.add(name);
    this.#fresh = true;
  }

  /**
   * Runs some work once, whatever becomes of the database.
   * @param {() => void} work
   * @returns {Promise<boolean>} False if it has written something that could not be kept.
   */
  async turn(work) {
    let ran = false;
    const once = () => {
      if (ran) return;
      ran = true;
      work();
    };
    this.#fresh = false;
    try {
      await this.#transact(once);
      return true;
    } catch {
      once();
      return !this.#fresh;
    }
  }

  /** @param {() => void} work */
  #transact(work) {
    const transaction = /** @type {IDBDatabase} */ (this.#database).transaction("files", "readwrite");
    const table = transaction.objectStore("files");
    const revision = table.get("");
    const next = Math.random();
    const run = () => {
      work();
      if (!this.#fresh) return;
      for (const name of this.#changed) {
        if (this.files.has(name)) table.put(this.files.get(name), name);
        else table.delete(name);
      }
      table.put(next, "");
    };
    revision.onsuccess = () => {
      if (revision.result === this.#revision) return run();
      const [names, files] = [table.getAllKeys(), table.getAll()];
      files.onsuccess = () => {
        for (const name of this.files.keys()) if (!this.#changed.has(name)) this.files.delete(name);
        /** @type {string[]} */ (names.result).forEach(
          (name, i) => name && !this.#changed.has(name) && this.files.set(name, files.result[i]),
        );
        this.#revision = revision.result;
        run();
      };
    };
    return new Promise((resolve, reject) => {
      transaction.onabort = reject;
      transaction.oncomplete = () => {
        if (this.#fresh) {
          this.#changed.clear();
          this.#revision = next;
        }
        resolve(undefined);
      };
    });
  }
}
