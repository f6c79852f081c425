// Turning typed keys into tiles, and tiles into a word that the engine reads as those tiles.

import { splitTiles } from "../../../client/replies.js";
import { unbracketed } from "../text.js";

export class Alphabet {
  #longestFirst;
  #characters;

  /** @param {Iterable<string>} tiles */
  constructor(tiles) {
    /** In alphabet order, without the blank. */
    this.letters = [...tiles].filter((tile) => tile !== "?");
    this.#longestFirst = this.letters.toSorted((a, b) => b.length - a.length);
    const hasLongTiles = this.#longestFirst.some(isLong);
    this.#characters = new Set(this.#longestFirst.join("") + (hasLongTiles ? "[]" : ""));
  }

  /**
   * What a key types, or nothing. Case follows the tiles, and an accent that no tile has is dropped. A foreign
   * letter is typed too, or the word would be played without it.
   * @param {string} key
   */
  typed(key) {
    if (isLong(key)) return "";
    const upper = this.letterOf(key);
    const plain = upper.normalize("NFD").replace(/\p{M}/gu, "");
    const known = [upper, plain].find((text) => [...text].every((it) => this.#characters.has(it)));
    return known ?? (/\p{L}/u.test(key) ? upper : "");
  }

  /** @param {string} letter that a blank stands for */
  blankFor(letter) {
    return letter.toLocaleLowerCase(this.#locale);
  }

  /** @param {string} tile a real one, or a blank that stands for one */
  letterOf(tile) {
    return tile.toLocaleUpperCase(this.#locale);
  }

  /** @param {string[]} tiles */
  sorted(tiles) {
    const rank = (/** @type {string} */ tile) =>
      tile === "?" ? this.letters.length : this.letters.indexOf(tile);
    return tiles.toSorted((a, b) => rank(a) - rank(b));
  }

  /**
   * Splits by longest match, unless brackets say otherwise. Letters that are no tile stand alone.
   * @param {string} text
   * @returns {string[]}
   */
  split(text) {
    const tiles = [];
    for (let rest = text; rest; ) {
      const piece = this.#longestMatch(rest) ?? splitTiles(rest)[0];
      tiles.push(unbracketed(piece));
      rest = rest.slice(piece.length);
    }
    return tiles.filter(Boolean);
  }

  /** @param {string[]} tiles */
  write(tiles) {
    /** @type {(tile: string, index: number) => boolean} */
    const merges = (tile, index) =>
      (this.#longestMatch(this.letterOf(tiles.slice(index).join("")))?.length ?? 0) > tile.length;
    return tiles.map((tile, index) => (isLong(tile) || merges(tile, index) ? `[${tile}]` : tile)).join("");
  }

  /** Where I and İ are both tiles, their lower cases are ı and i. */
  get #locale() {
    return this.#characters.has("İ") ? "tr" : "en";
  }

  /** @param {string} text */
  #longestMatch(text) {
    return this.#longestFirst.find((tile) => text.startsWith(tile));
  }
}

/** @param {string} text */
const isLong = (text) => [...text].length > 1;
