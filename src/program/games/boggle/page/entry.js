// The word in hand: typed, tapped or dragged, and shown both as text and as a path.

import { after } from "../../../client/replies.js";
import { adjacent, lettersAlong, same, wrapped } from "./cells.js";
import { byId } from "./root.js";
import { Tracer } from "./tracer.js";
import { drawPath } from "./tray.js";

/** @import { Cell } from "./dice.js" */
/** @import { Round } from "./round.js" */

const input = /** @type {HTMLInputElement} */ (byId("word"));

export class Entry {
  #round;
  #onEdit;
  #onDone;
  /** @type {Cell[]} */
  #path = [];
  /** A typed word's path is only one that the engine found for it. */
  #isTyped = false;

  /**
   * @param {Round} round
   * @param {() => void} onEdit
   * @param {() => void} onDone
   */
  constructor(round, onEdit, onDone) {
    this.#round = round;
    this.#onEdit = onEdit;
    this.#onDone = onDone;
  }

  get text() {
    return input.value.replace(/\s/g, "");
  }

  /** The path that the player chose, if they did. */
  get tracedPath() {
    return this.#isTyped ? undefined : this.#path;
  }

  listen() {
    const tracer = new Tracer(this.#round.tray, {
      onTap: (cell) => this.#tap(cell),
      onDrag: (path) => this.#trace(path),
      onDrop: () => (this.#path.length > 1 ? this.#onDone() : this.clear()),
    });
    tracer.listen();
  }

  focus() {
    input.focus({ preventScroll: true });
  }

  clear() {
    this.#trace([]);
  }

  async onTyping() {
    const { text } = this;
    [this.#path, this.#isTyped] = [[], text !== ""];
    this.#onEdit();
    const path = text ? await this.#round.trace(text) : [];
    if (text !== this.text) return;
    this.#path = path;
    drawPath(this.#round.tray, path);
  }

  /**
   * A tap on the last die enters the word, and one on an earlier die goes back to it.
   * @param {Cell} cell
   */
  #tap(cell) {
    const path = this.#path;
    const last = path.at(-1);
    const index = path.findIndex((visited) => same(cell, visited));
    if (same(cell, last)) {
      if (path.length > 1) this.#onDone();
      else this.clear();
    } else if (this.#isTyped) {
      input.value += lettersAlong(this.#round.tray, [cell]);
      this.onTyping();
    } else if (index >= 0) {
      this.#trace(path.slice(0, index + 1));
    } else {
      this.#trace(last && this.#touch(last, cell) ? [...path, cell] : [cell]);
    }
  }

  /** @type {(from: Cell, to: Cell) => boolean} */
  #touch(from, to) {
    const { tray, rules } = this.#round;
    return adjacent(from, after("wrap", rules) === "on" ? wrapped(tray, from, to) : to);
  }

  /** @param {Cell[]} path */
  #trace(path) {
    [this.#path, this.#isTyped] = [path, false];
    input.value = lettersAlong(this.#round.tray, path);
    drawPath(this.#round.tray, path);
    this.#onEdit();
  }
}
