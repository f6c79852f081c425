// A player's clock. It counts down from a limit, or up if there is none.

/** @typedef {{ limit: number, elapsed: number }} Times in seconds; a `limit` of 0 is none */

const TICK_MS = 200;
const HURRY_SECONDS = 10;

export class Clock {
  #limit;
  #onTick;
  #banked;
  /** @type {number | undefined} */
  #startedAt;
  #ticker = 0;

  /**
   * @param {Times} times
   * @param {() => void} onTick
   */
  constructor({ limit, elapsed }, onTick) {
    this.#limit = limit;
    this.#banked = elapsed;
    this.#onTick = onTick;
  }

  get hasExpired() {
    return this.#limit > 0 && this.#elapsed >= this.#limit;
  }

  /** What it shows, the share of its time that is left, and whether that is nearly gone. */
  get reading() {
    const left = Math.max(0, this.#limit - this.#elapsed);
    const seconds = this.#limit ? Math.ceil(left) : Math.floor(this.#elapsed);
    return {
      text: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
      share: this.#limit ? left / this.#limit : 0,
      isShort: this.#limit > 0 && seconds <= HURRY_SECONDS,
    };
  }

  /** @returns {Times} in whole seconds, so that it seldom changes */
  saved() {
    return { limit: this.#limit, elapsed: Math.floor(this.#elapsed) };
  }

  /** @param {boolean} running */
  setRunning(running) {
    if (running === (this.#startedAt !== undefined)) return;
    this.#banked = this.#elapsed;
    this.#startedAt = running ? performance.now() : undefined;
    clearInterval(this.#ticker);
    if (running) this.#ticker = setInterval(this.#onTick, TICK_MS);
  }

  get #elapsed() {
    return this.#banked + (this.#startedAt === undefined ? 0 : performance.now() - this.#startedAt) / 1000;
  }
}
