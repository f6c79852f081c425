// Turning typed keys into tiles, and tiles into a word that the engine reads as those tiles.

import { pieces, unbracketed } from "../wgi/replies.js";

export class Alphabet {
  #longestFirst;
  #characters;

  /** @param {Iterable<string>} tiles */
  constructor(tiles) {
    this.#longestFirst = [...tiles].sort((a, b) => b.length - a.length);
    const hasLongTiles = this.#longestFirst.some(isLong);
    this.#characters = new Set(this.#longestFirst.join("") + (hasLongTiles ? "[]" : ""));
  }

  /**
   * What a key types, or nothing. Case follows the tiles, and an accent that no tile has is dropped.
   * @param {string} key
   */
  typed(key) {
    if (isLong(key)) return "";
    const upper = key === "i" && this.#characters.has("İ") ? "İ" : key.toUpperCase();
    const plain = upper.normalize("NFD").replace(/\p{M}/gu, "");
    return [upper, plain].find((text) => [...text].every((it) => this.#characters.has(it))) ?? "";
  }

  /**
   * Splits by longest match, unless brackets say otherwise. Letters that are no tile stand alone.
   * @param {string} text
   * @returns {string[]}
   */
  split(text) {
    const tiles = [];
    for (let rest = text; rest; ) {
      const piece = this.#longestMatch(rest) ?? pieces(rest)[0];
      tiles.push(unbracketed(piece));
      rest = rest.slice(piece.length);
    }
    return tiles.filter(Boolean);
  }

  /** @param {string[]} tiles */
  write(tiles) {
    /** @type {(tile: string, index: number) => boolean} */
    const merges = (tile, index) => (this.#longestMatch(tiles.slice(index).join("")) ?? tile) !== tile;
    return tiles.map((tile, index) => (isLong(tile) || merges(tile, index) ? `[${tile}]` : tile)).join("");
  }

  /** @param {string} text */
  #longestMatch(text) {
    return this.#longestFirst.find((tile) => text.startsWith(tile));
  }
}

/** @param {string} text */
const isLong = (text) => [...text].length > 1;
