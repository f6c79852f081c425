// Squares are named as the protocol names them: a row's letter, then a column's number.

/** @param {number} row */
export const rowName = (row) => String.fromCharCode(65 + row);

/** @type {(row: number, column: number) => string} */
export const squareName = (row, column) => `${rowName(row)}${column + 1}`;

/** @param {string} square */
const coordinates = (square) => [square.charCodeAt(0) - 65, Number(square.slice(1)) - 1];

/** @type {(board: string[][], square: string) => string} */
export function tileAt(board, square) {
  const [row, column] = coordinates(square);
  return board[row][column];
}

/**
 * The square at an offset, or nothing if that is off the board.
 * @type {(board: string[][], square: string, offset: number[], wraps: boolean) => string}
 */
export function shifted(board, square, offset, wraps) {
  let [row, column] = coordinates(square).map((place, axis) => place + offset[axis]);
  if (wraps) [row, column] = [row % board.length, column % board[0].length];
  return board[row]?.[column] === undefined ? "" : squareName(row, column);
}
