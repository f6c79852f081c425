// Squares are named by a column's letter and a row's number. A move has the row first if it runs across.

/** @param {number} column */
export const columnName = (column) => String.fromCharCode(65 + column);

/** @type {(row: number, column: number) => string} */
export const squareName = (row, column) => `${columnName(column)}${row + 1}`;

/** @param {string} square */
export const coordinates = (square) => [Number(square.slice(1)) - 1, square.charCodeAt(0) - 65];

/** @type {(square: string, direction: string) => string} */
export const writeStart = (square, direction) => (direction === "d" ? square : square.slice(1) + square[0]);

/** @param {string} start */
export function readStart(start) {
  const [, row, column] = start.match(/^(\d+)([A-Z])$/) ?? [];
  return row ? { square: column + row, direction: "a" } : { square: start, direction: "d" };
}

/** @type {(direction: string, steps?: number) => number[]} */
export const along = (direction, steps = 1) => (direction === "d" ? [steps, 0] : [0, steps]);

/**
 * The tile on a square, which may be "" for one that is off the board.
 * @type {(board: string[][], square: string) => string}
 */
export function tileAt(board, square) {
  const [row, column] = coordinates(square);
  return board[row]?.[column] ?? "";
}

/**
 * The square at an offset, or "" if that is off the board.
 * @type {(board: string[][], square: string, offset: number[]) => string}
 */
export function shifted(board, square, offset) {
  const [row, column] = coordinates(square).map((place, axis) => place + offset[axis]);
  return board[row]?.[column] === undefined ? "" : squareName(row, column);
}

/** @param {string[][]} board */
export const centre = (board) => squareName(board.length >> 1, board[0].length >> 1);
