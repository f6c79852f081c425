// Small values that the browser keeps: for this address, or for this tab alone.

const PREFIX = "tilewright.";

class Values {
  #storage;

  /** @param {() => Storage} storage throws where the player has turned storage off */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @param {string} key
   * @returns {any} what was set, or undefined
   */
  get(key) {
    return this.#attempt((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null") ?? undefined);
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @returns {boolean} false if storage is full or turned off
   */
  set(key, value) {
    const write = (/** @type {Storage} */ storage) => {
      storage.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    };
    return this.#attempt(write) ?? false;
  }

  /** @param {string} key */
  remove(key) {
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  /** @param {string} start */
  keys(start) {
    const all = this.#attempt(Object.keys) ?? [];
    return all.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #attempt(use) {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }
}

export const lasting = new Values(() => localStorage);
export const thisTab = new Values(() => sessionStorage);
