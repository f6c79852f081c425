// How a tray's cells lie to each other.

/** @import { Cell, Die } from "./dice.js" */

/** @type {(a: Cell, b: Cell | undefined) => boolean} */
export const same = (a, b) => a.row === b?.row && a.column === b.column;

/** @type {(a: Cell, b: Cell) => boolean} */
export const adjacent = (a, b) => Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;

/**
 * Where `to` would be if the tray were repeated all round, nearest to `from`.
 * @type {(tray: Die[][], from: Cell, to: Cell) => Cell}
 */
export function wrapped(tray, from, to) {
  /** @type {(start: number, end: number, length: number) => number} */
  const nearest = (start, end, length) =>
    Math.abs(end - start) > 1 ? end - Math.sign(end - start) * length : end;
  return {
    row: nearest(from.row, to.row, tray.length),
    column: nearest(from.column, to.column, tray[0].length),
  };
}

/** @type {(tray: Die[][], path: Cell[]) => string} */
export const lettersAlong = (tray, path) => path.map(({ row, column }) => tray[row][column].letters).join("");
