// Boggle's replies as values.

import { after, firstWord, numberAfter, pieces, unbracketed } from "../wgi/replies.js";

/**
 * @typedef {{ row: number, column: number }} Cell counted from 0
 * @typedef {{ word: string, points: number, path: Cell[], shared?: boolean }} Word
 * @typedef {{ letters: string, bonus: string }} Die a blocked one has no letters, and a wild one has WILD
 */

export const WILD = "?";

/**
 * @param {string} line
 * @returns {Cell[]}
 */
export function parsePath(line) {
  const cells = [...line.matchAll(/<(\d+),(\d+)>/g)];
  return cells.map(([, row, column]) => ({ row: Number(row) - 1, column: Number(column) - 1 }));
}

/** @param {Cell[]} path */
export const writePath = (path) => path.map(({ row, column }) => `<${row + 1},${column + 1}>`).join(" ");

/**
 * @param {string} line
 * @returns {Word}
 */
export function parseWord(line) {
  const shared = after("shared", line) === "yes";
  return {
    word: unbracketed(firstWord(line)),
    points: numberAfter("points", line),
    path: parsePath(line),
    shared,
  };
}

/**
 * A tray's or a bonus layout's cells, as they are written.
 * @param {string} text
 */
export const cellsOf = (text) => text.split("/").filter(Boolean).map(pieces);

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
