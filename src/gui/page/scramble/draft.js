// The word that the human is putting together. Whether it is legal is for the engine to say.

import { letterAt, shifted } from "./squares.js";

export class Draft {
  direction = "a";
  /** Each is `{ letter, slot }`. The slot is its place on the rack, or -1 if the rack has none. */
  tiles = [];
  #view;

  /** `starts` maps squares to their legal directions. The draft begins at `near`, or a start. */
  constructor(view, rack, starts, near = []) {
    this.#view = view;
    this.rack = [...rack];
    this.starts = starts;
    this.#moveTo(near.findLast((square) => starts.has(square)) ?? [...starts.keys()].sort()[0]);
  }

  get anchor() {
    return letterAt(this.#view.board, this.square);
  }

  get word() {
    return this.anchor + this.tiles.map((tile) => tile.letter).join("");
  }

  get move() {
    return `${this.square} ${this.direction} ${this.word}`;
  }

  /** Where the tile at `index` goes, or undefined if that is off the board. */
  squareOf(index) {
    const steps = index + (this.anchor ? 1 : 0);
    const [rows, columns] = this.direction === "d" ? [steps, 0] : [0, steps];
    return shifted(this.#view.board, this.square, rows, columns, this.#view.wraps);
  }

  usesSlot(slot) {
    return this.tiles.some((tile) => tile.slot === slot);
  }

  /** Picking the chosen square again turns the word. */
  pick(square) {
    if (square === this.square) this.turn();
    else this.#moveTo(square);
  }

  step(rows, columns) {
    const square = shifted(this.#view.board, this.square, rows, columns, false);
    if (square) this.#moveTo(square);
  }

  turn() {
    this.direction = this.direction === "a" ? "d" : "a";
  }

  type(letter) {
    const slot = this.rack.findIndex((held, index) => held === letter && !this.usesSlot(index));
    const retypesAnchor = this.tiles.length === 0 && letter === this.anchor && slot < 0;
    if (!retypesAnchor && this.tiles.length < this.rack.length) this.tiles.push({ letter, slot });
  }

  toggleSlot(slot) {
    if (this.usesSlot(slot)) this.tiles = this.tiles.filter((tile) => tile.slot !== slot);
    else this.tiles.push({ letter: this.rack[slot], slot });
  }

  erase() {
    this.tiles.pop();
  }

  clear() {
    this.tiles = [];
  }

  shuffle() {
    const letters = this.tiles.map((tile) => tile.letter);
    const pool = this.rack;
    this.rack = [...pool].map(() => pool.splice(Math.random() * pool.length, 1)[0]);
    this.#retype(letters);
  }

  /** Lays out a move that the engine suggested. */
  adopt({ square, direction, word }) {
    this.square = square;
    this.direction = direction;
    this.#retype([...word].slice(this.anchor ? 1 : 0));
  }

  #retype(letters) {
    this.clear();
    for (const letter of letters) this.type(letter);
  }

  #moveTo(square = "A1") {
    this.square = square;
    this.clear();
    if (this.starts.get(square)?.has(this.direction) === false) this.turn();
  }
}
