// The word that the human is putting together. Whether it is legal is for the engine to say.

import { after } from "../../../client/replies.js";
import { shuffled } from "../../../gui/page/tile-play/moves.js";
import { shifted, tileAt } from "./squares.js";

/** @import { Alphabet } from "../../../gui/page/tile-play/alphabet.js" */
/** @import { Move, Starts, View } from "../../../gui/page/tile-play/variant.js" */

/**
 * `slot` is the tile's place on the rack, or -1 if the rack has none.
 * @typedef {{ letters: string, slot: number }} DraftTile
 */

export class Draft {
  square = "A1";
  direction = "a";
  #view;
  #alphabet;
  /** @type {DraftTile[]} */
  #picked = [];
  /** Follows the picked tiles. It stays text, since the next key may join the last in one tile. */
  #typed = "";

  /**
   * @param {View} view
   * @param {Alphabet} alphabet
   * @param {Starts} [starts]
   * @param {string[]} [near] squares at which to begin, if a word can start there
   */
  constructor(view, alphabet, starts = new Map(), near = []) {
    this.#view = view;
    this.#alphabet = alphabet;
    this.rack = [...view.racks[view.turn - 1]];
    this.starts = starts;
    this.#moveTo(near.findLast((square) => starts.has(square)) ?? [...starts.keys()].sort()[0]);
  }

  get anchor() {
    return tileAt(this.#view.board, this.square);
  }

  /** A word may be typed with or without its anchor, so a first tile that is like it is the anchor. */
  get tiles() {
    const typed = this.#alphabet.split(this.#typed);
    if (this.#picked.length === 0 && typed[0] === this.anchor) typed.shift();
    return this.#withSlots(this.#picked, typed);
  }

  get isEmpty() {
    return this.tiles.length === 0;
  }

  get lacking() {
    return this.tiles.find((tile) => tile.slot < 0)?.letters;
  }

  get laid() {
    return new Map(this.tiles.map((tile, index) => [this.#squareOf(index), tile.letters]));
  }

  get next() {
    return this.starts.size > 0 ? this.#squareOf(this.tiles.length) : "";
  }

  get word() {
    return this.#wordTiles.join("");
  }

  get move() {
    return `${this.square} ${this.direction} ${this.#alphabet.write(this.#wordTiles)}`;
  }

  /**
   * Where the tile at `index` goes, or nothing if that is off the board.
   * @param {number} index
   */
  #squareOf(index) {
    const steps = index + (this.anchor ? 1 : 0);
    const { board, rules } = this.#view;
    return shifted(
      board,
      this.square,
      this.direction === "d" ? [steps, 0] : [0, steps],
      after("wrap", rules) === "on",
    );
  }

  /** @param {number} slot */
  usesSlot(slot) {
    return this.tiles.some((tile) => tile.slot === slot);
  }

  /**
   * The tiles come along. Picking the chosen square again turns the word.
   * @param {string} square
   */
  pick(square) {
    if (square === this.square) this.turn();
    else this.#moveTo(square);
  }

  /** @param {number[]} offset */
  step(offset) {
    const square = shifted(this.#view.board, this.square, offset, false);
    if (square) this.#moveTo(square);
  }

  turn() {
    this.direction = this.direction === "a" ? "d" : "a";
  }

  /** @param {string} text */
  type(text) {
    this.#typed += text;
  }

  /** @param {number} slot */
  toggleSlot(slot) {
    const { tiles } = this;
    const others = tiles.filter((tile) => tile.slot !== slot);
    this.#set(others.length < tiles.length ? others : [...tiles, { letters: this.rack[slot], slot }]);
  }

  erase() {
    if (this.#typed) this.#typed = this.#alphabet.write(this.#alphabet.split(this.#typed).slice(0, -1));
    else this.#picked.pop();
  }

  clear() {
    this.#set([]);
  }

  shuffle() {
    const letters = this.tiles.map((tile) => tile.letters);
    this.rack = shuffled(this.rack);
    this.#set(this.#withSlots([], letters));
  }

  /**
   * Lays out a move that the engine suggested.
   * @param {Move} move
   */
  adopt({ square, direction, text }) {
    this.square = square;
    this.direction = direction;
    const tiles = this.#alphabet.split(text.split(" ")[2]);
    this.#set(this.#withSlots([], tiles.slice(this.anchor ? 1 : 0)));
  }

  get #wordTiles() {
    return [this.anchor, ...this.tiles.map((tile) => tile.letters)].filter(Boolean);
  }

  /** @param {DraftTile[]} tiles */
  #set(tiles) {
    this.#picked = tiles;
    this.#typed = "";
  }

  /** @type {(first: DraftTile[], more: string[]) => DraftTile[]} */
  #withSlots(first, more) {
    const tiles = [...first];
    for (const letters of more) {
      const isFree = (/** @type {number} */ slot) => tiles.every((tile) => tile.slot !== slot);
      tiles.push({ letters, slot: this.rack.findIndex((held, slot) => held === letters && isFree(slot)) });
    }
    return tiles;
  }

  #moveTo(square = "A1") {
    this.square = square;
    if (this.starts.get(square)?.has(this.direction) === false) this.turn();
  }
}
