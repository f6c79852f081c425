// Writing tiles and positions as CGP has them. Reading one is the engine's job.

export const BLANK = "?";

/** @param {string[]} tiles */
export const writeTiles = (tiles) =>
  tiles.map((tile) => ([...tile].length > 1 ? `[${tile}]` : tile)).join("");

/** @param {string[]} row */
const writeRow = (row) =>
  writeTiles(row.map((tile) => tile || ".")).replace(/\.+/g, (run) => String(run.length));

/**
 * @param {string[][]} board
 * @param {string[]} racks the mover's first
 * @param {string[]} scores
 */
export const writeCgp = (board, racks, scores) =>
  `${board.map(writeRow).join("/")} ${racks.join("/")} ${scores.join("/")} 0`;

/**
 * A board, racks and scores, each with slashes in it, perhaps after the words that other programs put first.
 * @param {string} text
 * @returns {string | undefined} the line, if the text is one
 */
export function findCgp(text) {
  const line = text.trim().replace(/^(position\s+)?cgp\s+/i, "");
  return !/[\r\n]/.test(line) && /^[^\s#>/]+\/\S*\s+\S*\/\S*\s/.test(`${line} `) ? line : undefined;
}
