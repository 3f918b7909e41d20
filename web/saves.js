// Väsenjakt's saves in IndexedDB, one tab at a time. `src/platform/database.rs` is the other side.

const STORE = "saves";
/** Long enough for a page that was just reloaded to let go of its lock. */
const HANDOVER_MS = 700;

/** What storage refused, and the stored text that it was to replace. It lasts as long as the tab. */
/** @type {Map<string, { text: string, over: string | undefined }>} */
const unsaved = new Map();

/** Settles when this tab has let go of the save that it had open before. */
/** @type {Promise<unknown>} */
let lettingGo = Promise.resolve();

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openDatabase() {
  const request = indexedDB.open("spelhyllan", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** @param {IDBTransactionMode} mode */
async function store(mode) {
  try {
    connection ??= openDatabase();
    return (await connection).transaction(STORE, mode).objectStore(STORE);
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

/** A failed read counts as nothing stored. That harms no save, since `swap` looks again. */
/** @type {(key: string) => Promise<string | undefined>} */
const stored = (key) =>
  store("readonly")
    .then((saves) => result(saves.get(key)))
    .catch(() => undefined);

/** @type {(key: string, text: string | undefined) => string | undefined} */
function newest(key, text) {
  const held = unsaved.get(key);
  return held && held.over === text ? held.text : text;
}

/** Commits a store's transaction, and rejects if it fails. @param {IDBObjectStore} saves */
function commit({ transaction }) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    transaction.commit();
  });
}

/** Writes in one transaction, and only over the expected text. */
/** @type {(key: string, expected: string | undefined, text: string) => Promise<boolean>} */
async function swap(key, expected, text) {
  const saves = await store("readwrite");
  if ((await result(saves.get(key))) !== expected) return false;
  saves.put(text, key);
  await commit(saves);
  return true;
}

/** One tab's right to write one save. */
class Slot {
  /** @type {string | undefined} */ #known;
  /** @type {string | undefined} */ #waiting;
  #writing = Promise.resolve(true);
  #unlock = () => {};
  /** @type {Promise<unknown> | undefined} */ #unlocked;
  #isReleased = false;
  /** @type {(wasTaken: boolean) => void} */ #end = () => {};
  /** Settles when the slot ends: true if another tab took it. */
  ended = new Promise((resolve) => {
    this.#end = resolve;
  });

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** The saved text, undefined if there is none, or false if another tab has it. @param {boolean} takeOver */
  async claim(takeOver) {
    // On a slow device the last write of a game just left can outlast any wait for another tab.
    await lettingGo;
    // Plain HTTP has no locks. There, the tab that saves second finds out in `swap`.
    if (navigator.locks) {
      const isMine =
        (await this.#lock(takeOver ? { steal: true } : { ifAvailable: true })) ||
        (await this.#lock({ signal: AbortSignal.timeout(HANDOVER_MS) }));
      if (!isMine) return false;
    }
    this.#known = await stored(this.key);
    return newest(this.key, this.#known);
  }

  /** @param {LockOptions} options @returns {Promise<boolean>} */
  #lock(options) {
    return new Promise((resolve) => {
      let isHeld = false;
      const hold = (/** @type {Lock | null} */ lock) => {
        isHeld = lock !== null && !this.#isReleased;
        resolve(isHeld);
        return isHeld && new Promise((unlock) => (this.#unlock = () => unlock(undefined)));
      };
      this.#unlocked = navigator.locks.request(`spelhyllan.${this.key}`, options, hold).catch((error) => {
        if (isHeld) this.#end(true);
        // A browser that blocks storage refuses locks too, and then there is nothing to guard.
        resolve(error.name === "SecurityError");
      });
    });
  }

  /** Writes in order. Of several texts that wait, only the last is written. @param {string} text */
  write(text) {
    this.#waiting = text;
    const next = () => this.#writeWaiting();
    this.#writing = this.#writing.then(next, next);
    return this.#writing;
  }

  async #writeWaiting() {
    const text = this.#waiting;
    this.#waiting = undefined;
    if (text === undefined) return true;
    unsaved.set(this.key, { text, over: this.#known });
    const isWritten = await swap(this.key, this.#known, text);
    unsaved.delete(this.key);
    if (isWritten) this.#known = text;
    else this.#end(true);
    return isWritten;
  }

  /** Deletes the save after the last write, with the copies of it that were set aside. */
  async erase() {
    await this.#writing.catch(() => {});
    unsaved.delete(this.key);
    const saves = await store("readwrite");
    for (const key of await result(saves.getAllKeys())) {
      if (key === this.key || String(key).endsWith(`:${this.key}`)) saves.delete(key);
    }
    await commit(saves);
  }

  /** Lets go once the last write is done. */
  release() {
    this.#isReleased = true;
    this.#end(false);
    const unlocked = this.#writing.then(this.#unlock, this.#unlock).then(() => this.#unlocked);
    lettingGo = Promise.all([lettingGo, unlocked]).then(() => {});
  }
}

export const slot = (/** @type {string} */ key) => new Slot(key);

export const read = async (/** @type {string} */ key) => newest(key, await stored(key));

export const add = (/** @type {string} */ key, /** @type {string} */ text) => swap(key, undefined, text);

export async function keys() {
  const saved = await store("readonly")
    .then((saves) => result(saves.getAllKeys()))
    .catch(() => []);
  return [...new Set([...saved, ...unsaved.keys()])];
}

/** Asks the browser not to clear the site's storage by itself. */
export const persist = () => void navigator.storage?.persist?.().catch(() => {});

// For the site's backup, and for deleting all its data.

export async function entries() {
  const saves = await store("readonly");
  const [keys, texts] = await Promise.all([result(saves.getAllKeys()), result(saves.getAll())]);
  return keys.map((key, index) => [key, texts[index]]);
}

/** Stores all or none. @param {[key: string, text: string][]} entries */
export async function putAll(entries) {
  const saves = await store("readwrite");
  for (const [key, text] of entries) saves.put(text, key);
  await commit(saves);
}

export async function deleteAll() {
  unsaved.clear();
  const saves = await store("readwrite");
  saves.clear();
  await commit(saves);
  // Plain HTTP has no caches.
  const names = (await globalThis.caches?.keys()) ?? [];
  await Promise.all(names.filter((name) => name.startsWith("spelhyllan-tiles")).map((name) => caches.delete(name)));
}
