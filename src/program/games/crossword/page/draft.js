// The play or exchange that a person is putting together. Whether it is legal is for the engine to say.

import { splitTiles } from "../../../client/replies.js";
import { unbracketed } from "../../../gui/page/text.js";
import { shuffled } from "../../../gui/page/tile-play/moves.js";
import { BLANK, writeTiles } from "./cgp.js";
import { readPlacement } from "./placement.js";
import { along, centre, shifted, tileAt, writeStart } from "./squares.js";

/** @import { Alphabet } from "../../../gui/page/tile-play/alphabet.js" */
/** @import { Move, Place, Starts, View } from "../../../gui/page/tile-play/variant.js" */

/**
 * `slot` is the tile's place on the rack, or -1 if the rack has none. A blank's `letters` are in lower case, or
 * BLANK until they are chosen. A tile has no `square` if it is to be exchanged, or has run off the board.
 * @typedef {{ letters: string, slot: number, square: string }} DraftTile
 */

export class Draft {
  direction = "a";
  isExchange = false;
  /** @type {Starts} */
  starts = new Map();
  #board;
  #alphabet;
  /** @type {DraftTile[]} */
  #fixed = [];
  /** Runs on from `square`. It stays text, since the next key may join the last in one tile. */
  #typed = "";

  /**
   * @param {View} view
   * @param {Alphabet} alphabet
   * @param {string[]} [order] an earlier rack, whose tiles keep their order
   */
  constructor({ board, racks, turn }, alphabet, order = []) {
    this.#board = board;
    this.#alphabet = alphabet;
    const fresh = [...racks[turn - 1]];
    const kept = order.flatMap((tile) => (fresh.includes(tile) ? fresh.splice(fresh.indexOf(tile), 1) : []));
    this.rack = [...kept, ...fresh];
    this.square = centre(board);
  }

  get isEmpty() {
    return this.#tiles.length === 0;
  }

  get laid() {
    return new Map(this.#tiles.flatMap(({ square, letters }) => (square ? [[square, letters]] : [])));
  }

  get next() {
    return this.isExchange ? "" : this.#freeSquare(this.#tiles);
  }

  get lacking() {
    return this.#tiles.find((tile) => tile.slot < 0)?.letters;
  }

  /** Whether a blank is down whose letter is still to be chosen. */
  get awaitsLetter() {
    return !this.isExchange && this.#fixed.some((tile) => tile.letters === BLANK);
  }

  get fault() {
    if (this.isExchange) return undefined;
    if (this.#tiles.some((tile) => !tile.square)) return "The word runs off the board.";
    return this.awaitsLetter ? "Choose the blank’s letter." : this.#placement.fault;
  }

  get word() {
    return (this.isExchange ? this.#tiles.map((tile) => tile.letters) : this.#placement.tiles).join("");
  }

  get move() {
    if (this.isExchange)
      return `exchange ${writeTiles(this.#alphabet.sorted(this.#tiles.map((it) => it.letters)))}`;
    const { square, direction, tiles } = this.#placement;
    return `${writeStart(square, direction)} ${this.#alphabet.write(tiles)}`;
  }

  /** @param {number} slot */
  usesSlot(slot) {
    return this.#tiles.some((tile) => tile.slot === slot);
  }

  /**
   * Takes back a tile that was laid there, or turns the word if the square is chosen already.
   * @param {string} square
   */
  pick(square) {
    if (this.isExchange) this.toggleExchange();
    const isLaid = this.laid.has(square);
    if (!isLaid && (square === this.square || square === this.next)) return this.turn();
    this.#set(this.#tiles.filter((tile) => tile.square !== square));
    this.square = square;
  }

  /** @param {number[]} offset */
  step(offset) {
    this.#set(this.#tiles);
    this.square = shifted(this.#board, this.square, offset) || this.square;
  }

  turn() {
    this.direction = this.direction === "a" ? "d" : "a";
  }

  /** @param {string} text */
  type(text) {
    if (this.awaitsLetter) this.nameBlank(text);
    else this.#typed += text;
  }

  /** @param {string} letter or nothing, to take the blank back */
  nameBlank(letter) {
    const named = (/** @type {DraftTile} */ tile) =>
      letter ? { ...tile, letters: this.#alphabet.blankFor(letter) } : [];
    this.#fixed = this.#fixed.flatMap((tile) => (tile.letters === BLANK ? named(tile) : tile));
  }

  /** @param {number} slot */
  toggleSlot(slot) {
    const tiles = this.#tiles;
    if (this.usesSlot(slot)) this.#set(tiles.filter((tile) => tile.slot !== slot));
    else this.#set([...tiles, { letters: this.rack[slot], slot, square: this.next }]);
  }

  toggleExchange() {
    this.clear();
    this.isExchange = !this.isExchange;
  }

  /** @type {(from: Place, to: Place) => void} */
  drop(from, to) {
    if ("square" in to && this.isExchange) this.toggleExchange();
    const tiles = this.#tiles;
    const moved = tiles.find((tile) =>
      "slot" in from ? tile.slot === from.slot : tile.square === from.square,
    );
    const others = tiles.filter((tile) => tile !== moved);
    const { slot, letters } =
      moved ?? ("slot" in from ? { ...from, letters: this.rack[from.slot] } : { slot: -1, letters: "" });
    if ("slot" in to) {
      this.#set("slot" in from ? tiles : others);
      const slots = [...this.rack.keys()];
      if (slot >= 0) this.#reorder(slots.toSpliced(slot, 1).toSpliced(to.slot, 0, slot));
    } else if (letters && !tileAt(this.#board, to.square)) {
      this.#set([
        ...others.filter((tile) => tile.square !== to.square),
        { letters, slot, square: to.square },
      ]);
      this.square = to.square;
      if (others.length > 0) this.direction = this.#placement.direction;
    }
  }

  erase() {
    if (this.#typed) this.#typed = this.#alphabet.write(this.#alphabet.split(this.#typed).slice(0, -1));
    else this.#fixed.pop();
  }

  clear() {
    this.#set([]);
  }

  shuffle() {
    this.#reorder(shuffled([...this.rack.keys()]));
  }

  /**
   * Lays out a move that the engine suggested.
   * @param {Move} move
   */
  adopt({ square, direction, text }) {
    this.clear();
    this.isExchange = !square;
    if (square) [this.square, this.direction] = [square, direction];
    for (const [index, letters] of splitTiles(text.split(" ")[1]).map(unbracketed).entries()) {
      const place = square && shifted(this.#board, square, along(direction, index));
      const held = this.#alphabet.letterOf(letters) === letters ? letters : BLANK;
      const slot = this.#freeSlot(held, this.#fixed);
      if (!tileAt(this.#board, place)) this.#fixed.push({ letters, slot, square: place });
    }
  }

  get #placement() {
    return readPlacement(this.#board, this.laid, this.direction);
  }

  /** The word runs through the tiles that are down, whether or not they are typed as well. */
  get #tiles() {
    const tiles = [...this.#fixed];
    const typed = this.#alphabet.split(this.#typed);
    let square = this.isExchange ? "" : this.square;
    while (typed.length > 0) {
      const down = [];
      for (
        ;
        square && !this.#isFree(square, tiles);
        square = shifted(this.#board, square, along(this.direction))
      ) {
        const letters = tileAt(this.#board, square);
        if (letters) down.push(this.#alphabet.letterOf(letters));
      }
      if (down.every((letters, at) => at >= typed.length || typed[at] === letters))
        typed.splice(0, down.length);
      const letters = typed.shift();
      if (letters) tiles.push({ ...this.#fromRack(letters, tiles), square });
    }
    return tiles;
  }

  /**
   * A blank stands in where the rack has no such tile.
   * @type {(letters: string, taken: DraftTile[]) => { letters: string, slot: number }}
   */
  #fromRack(letters, taken) {
    const [slot, blank] = [letters, BLANK].map((tile) => this.#freeSlot(tile, taken));
    const needsBlank = slot < 0 && blank >= 0 && !this.isExchange && this.#alphabet.letters.includes(letters);
    return needsBlank ? { letters: this.#alphabet.blankFor(letters), slot: blank } : { letters, slot };
  }

  /** @type {(tile: string, taken: DraftTile[]) => number} */
  #freeSlot(tile, taken) {
    return this.rack.findIndex((held, slot) => held === tile && taken.every((it) => it.slot !== slot));
  }

  /** @type {(square: string, taken: DraftTile[]) => boolean} */
  #isFree(square, taken) {
    return !tileAt(this.#board, square) && taken.every((tile) => tile.square !== square);
  }

  /** @param {DraftTile[]} taken */
  #freeSquare(taken) {
    let { square } = this;
    while (square && !this.#isFree(square, taken))
      square = shifted(this.#board, square, along(this.direction));
    return square;
  }

  /** @param {DraftTile[]} tiles */
  #set(tiles) {
    this.#fixed = tiles;
    this.#typed = "";
  }

  /** @param {number[]} slots the old ones, in their new order */
  #reorder(slots) {
    this.#set(this.#tiles.map((tile) => ({ ...tile, slot: slots.indexOf(tile.slot) })));
    this.rack = slots.map((slot) => this.rack[slot]);
  }
}
