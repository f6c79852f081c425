// From loose tiles on the board to the word that they make.

import { along, coordinates, shifted, tileAt } from "./squares.js";

/**
 * @param {string[][]} board
 * @param {Map<string, string>} laid at least one tile
 * @param {string} preferred the direction of a single tile that touches nothing
 * @returns {{ square: string, direction: string, tiles: string[], fault?: string }}
 */
export function readPlacement(board, laid, preferred) {
  const squares = [...laid.keys()];
  const tile = (/** @type {string} */ square) => laid.get(square) ?? tileAt(board, square);
  /** @param {string} direction */
  const word = (direction) => {
    const step = (/** @type {string} */ square, steps = 1) => shifted(board, square, along(direction, steps));
    let [first] = squares;
    while (tile(step(first, -1))) first = step(first, -1);
    const covered = [];
    for (let square = first; tile(square); square = step(square)) covered.push(square);
    return { square: first, direction, tiles: covered.map(tile), covered };
  };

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
