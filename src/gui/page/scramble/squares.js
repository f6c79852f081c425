// Squares are named as the protocol names them: a row's letter, then a column's number.

export const rowName = (row) => String.fromCharCode(65 + row);

export const squareName = (row, column) => `${rowName(row)}${column + 1}`;

export const coordinates = (square) => [square.charCodeAt(0) - 65, square.slice(1) - 1];

export const ARROWS = { a: "→", d: "↓" };

/** The letter on a square, or "". */
export function letterAt(board, square) {
  const [row, column] = coordinates(square);
  return board[row][column].replace(".", "");
}

/** The square at an offset, or undefined if that is off the board. */
export function shifted(board, square, rows, columns, wraps) {
  let [row, column] = coordinates(square);
  [row, column] = [row + rows, column + columns];
  if (wraps) [row, column] = [row % board.length, column % board[0].length];
  return board[row]?.[column] && squareName(row, column);
}
