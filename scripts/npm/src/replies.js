// The engine's lines as values. Keys and lines that are not known here are skipped.

/** @typedef {{ text: string, points: number }} Move `text` is `E3 d RAP`, a Boggle word, or `pass` */
/** @typedef {{ row: number, column: number }} Cell counted from 1 */
/** @typedef {{ text: string, points: number, path: Cell[] }} Word */
/** @typedef {{ words: number, points: number }} Score */
/** @typedef {Score & { tray: string }} ScoredTray */
/** @typedef {{ letter: string, count: number, value: number, unseen: number }} Tile */

/**
 * One candidate in a Scramble search, from the mover's side.
 * @typedef {object} Info
 * @property {number} rank 1 for the best
 * @property {Move} move
 * @property {number} spread in points
 * @property {number} win from 0 to 1
 * @property {number} nodes
 * @property {boolean} exact
 * @property {string[]} pv
 */

/**
 * @typedef {object} ScrambleState
 * @property {"scramble"} game
 * @property {string} rules can follow `newgame`
 * @property {string} position is a command
 * @property {string[]} board rows, with `.` for an empty square
 * @property {string[]} racks with `?` for a hidden tile
 * @property {number[]} scores
 * @property {number} turn
 * @property {number} bag
 * @property {boolean} isOver
 * @property {number | undefined} winner 0 for a draw
 */

/**
 * @typedef {object} BoggleState
 * @property {"boggle"} game
 * @property {string} rules can follow `newgame`
 * @property {string} tray
 * @property {(Move & { player: number, isShared: boolean })[]} found
 * @property {{ player: number, score: number }[]} scores of the players who are shown
 * @property {boolean} isOver
 */

/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Verdict */
/** @typedef {Pick<Info, "move" | "spread" | "win">} Valued */

/**
 * A move of the game beside the best one, from the mover's side.
 * @typedef {{ ply: number, player: number, played: Valued, best: Valued, verdict: Verdict, exact: boolean }} Judgement
 */

/**
 * `loss` is the mean chance of winning that a move gave away.
 * @typedef {{ player: number, moves: number, loss: number, verdicts: Record<Verdict, number> }} Summary
 */

/**
 * The word after `key`. Keys are lower case and game words upper case, so they never clash.
 * @param {string} key
 * @param {string} line
 */
export function after(key, line) {
  const words = line.split(" ");
  return words.includes(key) ? (words[words.indexOf(key) + 1] ?? "") : "";
}

/** @type {(key: string, line: string) => number} */
export const numberAfter = (key, line) => Number(after(key, line));

/** @param {string} line */
const playerOf = (line) => numberAfter("player", line) || 1;

/**
 * The lines that start with the word `kind`, without that word.
 * @param {string} kind
 * @param {string[]} lines
 */
export const linesOf = (kind, lines) =>
  lines.filter((line) => `${line} `.startsWith(`${kind} `)).map((line) => line.slice(kind.length + 1));

/** @type {(text: string) => Move} */
export function parseMove(text) {
  const words = text.split(" ");
  const length = ["a", "d"].includes(words[1]) ? 3 : 1;
  return { text: words.slice(0, length).join(" "), points: numberAfter("points", text) };
}

/** @type {(line: string) => Info} */
export function parseInfo(line) {
  const [fields, pv] = line.split(" pv ");
  return {
    rank: numberAfter("multipv", fields),
    move: parseMove(fields.split(" move ")[1]),
    spread: numberAfter("spread", fields) / 100,
    win: numberAfter("win", fields) / 1000,
    nodes: numberAfter("nodes", fields),
    exact: after("exact", fields) === "yes",
    pv: pv ? pv.split(", ") : [],
  };
}

/** @type {(line: string) => Judgement} */
export function parseJudgement(line) {
  /** @type {(key: string, prefix: string) => Valued} */
  const valued = (key, prefix) => ({
    move: { ...parseMove(line.split(` ${key} `)[1]), points: numberAfter(`${prefix}points`, line) },
    spread: numberAfter(`${prefix}spread`, line) / 100,
    win: numberAfter(`${prefix}win`, line) / 1000,
  });
  return {
    ply: numberAfter("ply", line),
    player: numberAfter("player", line),
    played: valued("move", ""),
    best: valued("best", "best"),
    verdict: /** @type {Verdict} */ (after("verdict", line)),
    exact: after("exact", line) === "yes",
  };
}

/** @type {(line: string) => Summary} */
export function parseSummary(line) {
  const keys = ["player", "moves", "loss", "best", "good", "inaccuracy", "mistake", "blunder"];
  const [player, moves, loss, best, good, inaccuracy, mistake, blunder] = keys.map((key) =>
    numberAfter(key, line),
  );
  return { player, moves, loss: loss / 1000, verdicts: { best, good, inaccuracy, mistake, blunder } };
}

/** @type {(lines: string[]) => ScrambleState | BoggleState} */
export function parseState(lines) {
  const [[rules], [position], [end]] = ["rules", "position", "gameover"].map((kind) => linesOf(kind, lines));
  const isOver = end !== undefined;
  if (position === undefined) {
    const found = linesOf("found", lines).map((text) => ({
      ...parseMove(text),
      player: playerOf(text),
      isShared: after("shared", text) === "yes",
    }));
    const scores = linesOf("score", lines).map((text) => ({
      player: playerOf(text),
      score: Number.parseInt(text, 10),
    }));
    return { game: "boggle", rules, tray: after("tray", rules), found, scores, isOver };
  }
  const parts = (/** @type {string} */ key) => after(key, position).split("/");
  return {
    game: "scramble",
    rules,
    position: `position ${position}`,
    board: parts("board"),
    racks: parts("racks").map((rack) => (rack === "-" ? "" : rack)),
    scores: parts("scores").map(Number),
    turn: numberAfter("turn", position),
    bag: Number.parseInt(linesOf("bag", lines)[0], 10),
    isOver,
    winner: isOver ? numberAfter("winner", end) || 0 : undefined,
  };
}

/** @type {(line: string) => Cell[]} */
export const parsePath = (line) =>
  [...line.matchAll(/<(\d+),(\d+)>/g)].map(([, row, column]) => ({
    row: Number(row),
    column: Number(column),
  }));

/** @type {(text: string) => Word} */
export const parseWord = (text) => ({ ...parseMove(text), path: parsePath(text) });

/** @type {(text: string) => Word & { player: number, isCommon: boolean }} */
export const parseMissed = (text) => ({
  ...parseWord(text),
  player: playerOf(text),
  isCommon: after("common", text) === "yes",
});

/** @type {(line: string) => Score} */
export const parseScore = (line) => ({
  words: numberAfter("words", line),
  points: numberAfter("points", line),
});

/** @type {(line: string) => ScoredTray} */
export const parseScoredTray = (line) => ({ tray: after("tray", line), ...parseScore(line) });

/** @type {(text: string) => Tile} */
export const parseTile = (text) => ({
  letter: text.split(" ")[0].replace(/^\[|\]$/g, ""),
  count: numberAfter("count", text),
  value: numberAfter("value", text),
  unseen: numberAfter("unseen", text),
});
