// From loose tiles on the board to the word that they make.

import { along, coordinates, shifted, tileAt } from "./squares.js";

/**
 * The unbroken run of tiles through a square.
 * @param {string[][]} board
 * @param {string} through
 * @param {string} direction
 * @param {(square: string) => string} tile
 */
function runThrough(board, through, direction, tile) {
  const step = (/** @type {string} */ square, steps = 1) => shifted(board, square, along(direction, steps));
  let first = through;
  while (tile(step(first, -1))) first = step(first, -1);
  const covered = [];
  for (let square = first; tile(square); square = step(square)) covered.push(square);
  return { square: first, direction, tiles: covered.map(tile), covered };
}

/**
 * The tiles of each word that lies on one of these squares.
 * @type {(board: string[][], squares: string[]) => string[][]}
 */
export function wordsThrough(board, squares) {
  const runs = squares.flatMap((square) =>
    ["a", "d"].map((direction) => runThrough(board, square, direction, (it) => tileAt(board, it))),
  );
  const distinct = new Map(runs.map((run) => [run.square + run.direction, run.tiles]));
  return [...distinct.values()].filter((tiles) => tiles.length > 1);
}

/**
 * @param {string[][]} board
 * @param {Map<string, string>} laid at least one tile
 * @param {string} preferred the direction of a single tile that touches nothing
 * @returns {{ square: string, direction: string, tiles: string[], fault?: string }}
 */
export function readPlacement(board, laid, preferred) {
  const squares = [...laid.keys()];
  const tile = (/** @type {string} */ square) => laid.get(square) ?? tileAt(board, square);
  const word = (/** @type {string} */ direction) => runThrough(board, squares[0], direction, tile);

  if (squares.length === 1)
    return ["a", "d"].map(word).find(({ tiles }) => tiles.length > 1) ?? word(preferred);
  const share = (/** @type {number} */ axis) =>
    new Set(squares.map((it) => coordinates(it)[axis])).size === 1;
  const { covered, ...found } = word(share(0) ? "a" : "d");
  if (!share(0) && !share(1)) return { ...found, fault: "The tiles must lie in one row or column." };
  return squares.every((it) => covered.includes(it))
    ? found
    : { ...found, fault: "The tiles must leave no gap." };
}
