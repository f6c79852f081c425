// Crossword in a report's page. It follows the referee's viewer.js and games.js in one script.

/**
 * @typedef {Game & {points: number[], movers: number[], racks: string[], running_scores: number[][],
 *   withdrawn?: number[]}} CrosswordGame
 */

/**
 * A blank is in lower case, or else is `[?X]` in a script that has none.
 * @param {string} text
 */
const crosswordTiles = (text) => tilesOf(text).map((tile) => tile.replace(/^\?/, ""));

/**
 * The row, column and tile of each square of a play's word.
 * @param {string} move
 * @returns {[number, number, string][]}
 */
function squaresOf(move) {
  const [, before, letter, after, word = ""] = move.match(/^(\d*)([A-Z])(\d*) (\S+)$/) ?? [];
  return crosswordTiles(word).map((tile, step) => {
    const [row, column] = [Number(before || after) - 1, letter.charCodeAt(0) - "A".charCodeAt(0)];
    return before ? [row, column + step, tile] : [row + step, column, tile];
  });
}

/** @type {ReadGame} */
function readCrossword(record, { viewer }) {
  const game = /** @type {CrosswordGame} */ (record);
  const premiums = String(viewer).split("/").filter(Boolean);
  const [, board, , opening = "0/0"] = game.opening?.split(" ") ?? [];
  const rows = board
    ?.replace(/\d+/g, (gap) => ".".repeat(Math.min(Number(gap), premiums[0].length)))
    .split("/");
  const start = premiums.map((marks, row) => crosswordTiles(rows?.[row] ?? ".".repeat(marks.length)));
  const frames = [firstFrame(start, opening.split("/").map(Number))];
  for (const [index, move] of game.moves.entries()) {
    const takesOff = game.withdrawn?.includes(index - 1);
    const cells = frames[takesOff ? index - 1 : index].cells.map((row) => [...row]);
    const placed = squaresOf(move).filter(([row, column]) => cells[row]?.[column] === ".");
    for (const [row, column, tile] of placed) cells[row][column] = tile;
    const seat = game.movers[index] - 1;
    const result = takesOff ? ", and the phony comes off" : "";
    frames.push({
      cells,
      seat,
      move,
      scores: game.running_scores[index],
      fresh: placed.map(([row, column]) => [row, column]),
      points: placed.length > 0 ? game.points[index] : undefined,
      remark: `${game.players[seat]}, holding ${game.racks[index]}: ${move}${result}, in ${game.times_us[index] / 1000} ms`,
    });
  }
  return { frames, premiums, hasLetteredColumns: true };
}

browseGames(readCrossword);
