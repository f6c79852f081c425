// A tray's dice and words, as the page draws and stores them.

import { after, splitTiles } from "../../../client/replies.js";
import { unbracketed } from "../../../gui/page/text.js";

/**
 * @typedef {{ row: number, column: number }} Cell counted from 0
 * @typedef {{ word: string, points: number, path: Cell[], shared?: boolean }} Word
 * @typedef {{ letters: string, bonus: string }} Die a blocked one has no letters, and a wild one has WILD
 */

export const WILD = "?";

/** @type {(path: Cell[], by: number) => Cell[]} */
const shifted = (path, by) => path.map(({ row, column }) => ({ row: row + by, column: column + by }));

/** @param {Cell[]} path counted from 1, as the engine does */
export const fromEngine = (path) => shifted(path, -1);

/** @param {Cell[]} path */
export const forEngine = (path) => shifted(path, 1);

/** @type {(word: import("../client.js").Word) => Word} */
export const asWord = ({ text, points, path }) => ({
  word: unbracketed(text),
  points,
  path: fromEngine(path),
});

/**
 * A tray's or a bonus layout's cells, as they are written.
 * @param {string} text
 */
export const cellsOf = (text) => text.split("/").filter(Boolean).map(splitTiles);

/** @param {string[][]} rows */
export const writeCells = (rows) =>
  rows.map((row) => row.join("")).join("/") + (rows.length === 1 ? "/" : "");

/**
 * @param {string} rules
 * @returns {Die[][]}
 */
export function parseTray(rules) {
  const bonuses = cellsOf(after("bonus", rules));
  return cellsOf(after("tray", rules)).map((cells, row) =>
    cells.map((cell, column) => ({
      letters: { Q: "QU", ".": "" }[cell] ?? unbracketed(cell),
      bonus: bonuses[row]?.[column].replace(".", "") ?? "",
    })),
  );
}
