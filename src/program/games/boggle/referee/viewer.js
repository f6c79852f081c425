// Boggle in a report's page. It follows the referee's viewer.js and games.js in one script.

/**
 * The cells that spell a word, as rows and columns; none if they are not found.
 * @param {string[][]} cells
 * @param {string} word
 * @param {boolean} wraps
 */
function trace(cells, word, wraps) {
  /** @type {(a: number, b: number, size: number) => boolean} */
  const near = (a, b, size) => Math.abs(a - b) <= 1 || (wraps && Math.abs(a - b) === size - 1);
  const all = cells.flatMap((tiles, row) => tiles.map((_, column) => [row, column]));
  let steps = 100_000;
  /** @type {(rest: string, path: number[][]) => number[][] | undefined} */
  const extend = (rest, path) => {
    if (rest === "") return path;
    const last = path.at(-1);
    for (const cell of all) {
      const [row, column] = cell;
      if (last && !(near(row, last[0], cells.length) && near(column, last[1], cells[0].length))) continue;
      const face = cells[row][column] === "?" ? [...rest][0] : cells[row][column];
      if (path.includes(cell) || !rest.startsWith(face) || steps-- < 0) continue;
      const whole = extend(rest.slice(face.length), [...path, cell]);
      if (whole) return whole;
    }
  };
  return extend(word.replace(/[[\]]/g, ""), []) ?? [];
}

/** @type {ReadGame} */
function readBoggle(game, { rules }) {
  const {
    tray,
    words,
    points = [],
    players,
    forfeit,
  } = /** @type {Game & {tray: string, words: string[][]}} */ (game);
  const hasQu = words.flat().every((word) => !/Q(?!U)/.test(word)) || tray.includes("[Q]");
  const rows = (hasQu ? tray.replace(/\[[^\]]*\]|Q/g, (face) => (face === "Q" ? "[QU]" : face)) : tray).split(
    "/",
  );
  const cells = rows.filter((row) => row !== "").map(tilesOf);
  const found = words.map((list) => new Set(list));
  let scores = [0, 0];
  const frames = [firstFrame(cells, scores)];
  for (const [seat, list] of words.entries()) {
    for (const word of list) {
      // Words cancel at the end of a round, which a forfeited one never reaches.
      const cancels = !forfeit && found[1 - seat].has(word) && valueAfter(rules, "cancel") !== "off";
      const worth = cancels ? 0 : points[frames.length - 1];
      scores = scores.with(seat, scores[seat] + worth);
      frames.push({
        cells,
        scores,
        get fresh() {
          return trace(cells, word, valueAfter(rules, "wrap") === "on");
        },
        seat,
        move: word,
        points: worth,
        remark: `${players[seat]}: ${word}, ${cancels ? "which both found" : `worth ${worth}`}`,
      });
    }
  }
  return { frames, premiums: valueAfter(rules, "bonus")?.toUpperCase().split("/") };
}

browseGames(readBoggle);
