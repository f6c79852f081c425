// A round's clock. It counts down from a limit, or up if there is none.

import { byId } from "../dom.js";

const TICK_MS = 200;
const HURRY_SECONDS = 10;

export class Clock {
  #limit;
  #onExpiry;
  #banked;
  #startedAt = null;
  #ticker;

  /** `limit` and `elapsed` are in seconds. */
  constructor({ limit, elapsed = 0 }, onExpiry) {
    this.#limit = limit;
    this.#banked = elapsed;
    this.#onExpiry = onExpiry;
  }

  get #elapsed() {
    return (
      this.#banked + (this.#startedAt === null ? 0 : performance.now() - this.#startedAt) / 1000
    );
  }

  saved() {
    return { limit: this.#limit, elapsed: this.#elapsed };
  }

  setRunning(running) {
    this.#banked = this.#elapsed;
    this.#startedAt = running ? performance.now() : null;
    clearInterval(this.#ticker);
    if (running) this.#ticker = setInterval(() => this.#tick(), TICK_MS);
  }

  draw() {
    const left = Math.max(0, this.#limit - this.#elapsed);
    const seconds = this.#limit ? Math.ceil(left) : Math.floor(this.#elapsed);
    const clock = byId("clock");
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.parentElement.style.setProperty("--filled", this.#limit ? left / this.#limit : 0);
    clock.parentElement.classList.toggle("hurry", this.#limit > 0 && seconds <= HURRY_SECONDS);
  }

  #tick() {
    this.draw();
    if (this.#limit && this.#elapsed >= this.#limit) this.#onExpiry();
  }
}
