// Turns drags and taps on the tray into a path. Whether it counts is for the engine to say.

import { byId } from "../dom.js";

// In cells. A drag takes a die only near its centre, so that a diagonal can slip between two.
const DRAG_REACH = 0.4;
const SAMPLE_SPACING = 0.2;

const same = (a, b) => a.row === b?.row && a.column === b?.column;
const touch = (a, b) => Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;

export class Tracer {
  path = [];
  #rows;
  #onChange;
  #onDone;
  /** While a pointer is down: `{ position, finishes }`. */
  #press = null;

  constructor(rows, onChange, onDone) {
    this.#rows = rows;
    this.#onChange = onChange;
    this.#onDone = onDone;
  }

  get letters() {
    return this.path.map(({ row, column }) => this.#rows[row][column]).join("");
  }

  listen() {
    const dice = byId("dice");
    dice.onpointerdown = (event) => this.#down(event);
    dice.onpointermove = (event) => this.#move(event);
    dice.onpointerup = () => this.#up();
    dice.onpointercancel = () => (this.#press = null);
  }

  clear() {
    this.path = [];
    this.#press = null;
  }

  #down(event) {
    const position = this.#locate(event);
    const cell = this.#cellAt(position, Infinity);
    if (!cell || event.button !== 0) return;
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);

    // A tap on the last die enters the word, and one on an earlier die goes back to it.
    const last = this.path.at(-1);
    const index = this.path.findIndex((visited) => same(cell, visited));
    this.#press = { position, finishes: same(cell, last) };
    if (index >= 0) this.path.length = index + 1;
    else this.path = last && touch(cell, last) ? [...this.path, cell] : [cell];
    this.#onChange();
  }

  // A quick stroke reports few positions, so the line between them is followed.
  #move(event) {
    if (!this.#press) return;
    const [from, to] = [this.#press.position, this.#locate(event)];
    const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_SPACING);
    for (let sample = 1; sample <= samples; sample++) {
      const between = (axis) => from[axis] + ((to[axis] - from[axis]) * sample) / samples;
      const cell = this.#cellAt({ x: between("x"), y: between("y") }, DRAG_REACH);
      if (cell) this.#dragOver(cell);
    }
    this.#press.position = to;
  }

  #dragOver(cell) {
    const unvisited = !this.path.some((visited) => same(cell, visited));
    if (same(cell, this.path.at(-2))) this.path.pop();
    else if (unvisited && touch(cell, this.path.at(-1))) this.path.push(cell);
    else return;
    this.#press.finishes = true;
    this.#onChange();
  }

  #up() {
    const finishes = this.#press?.finishes;
    this.#press = null;
    if (!finishes) return;
    if (this.path.length > 1) return this.#onDone();
    this.clear();
    this.#onChange();
  }

  #locate({ clientX, clientY }) {
    const box = byId("dice").getBoundingClientRect();
    const size = box.height / this.#rows.length;
    return { x: (clientX - box.left) / size, y: (clientY - box.top) / size };
  }

  #cellAt({ x, y }, reach) {
    const [row, column] = [Math.floor(y), Math.floor(x)];
    const near = Math.hypot(x - column - 0.5, y - row - 0.5) <= reach;
    return near && this.#rows[row]?.[column] ? { row, column } : null;
  }
}
