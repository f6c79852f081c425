// The engine's lines as values. Keys and lines that are not known here are skipped.

/** @typedef {{ text: string, points: number }} Move `text` is in the game's notation, or `pass` */
/** @typedef {{ row: number, column: number }} Cell counted from 1 */
/** @typedef {{ letter: string, count: number, value: number, unseen: number }} Tile */
/** @typedef {{ words: number, skipped: number, knowsCommonness: boolean }} Lexicon */
/** @typedef {{ type: string, default: string, choices: string[] }} Option */
/** @typedef {{ id: Record<string, string>, options: Record<string, Option> }} Identity */

/**
 * One candidate in a search, from the mover's side.
 * @typedef {object} Info
 * @property {number} rank 1 for the best
 * @property {Move} move
 * @property {number} spread in points
 * @property {number} win from 0 to 1
 * @property {number} nodes
 * @property {boolean} exact
 * @property {string[]} pv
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
 * The word after `key`.
 * @param {string} key
 * @param {string} line
 */
export function after(key, line) {
  const words = line.split(" ");
  return words.includes(key) ? (words[words.indexOf(key) + 1] ?? "") : "";
}

/** @type {(key: string, line: string) => number} */
export const numberAfter = (key, line) => Number(after(key, line));

/**
 * The lines that start with the word `kind`, without that word.
 * @param {string} kind
 * @param {string[]} lines
 */
export const linesOf = (kind, lines) =>
  lines.filter((line) => `${line} `.startsWith(`${kind} `)).map((line) => line.slice(kind.length + 1));

/**
 * Cuts a rack, a row or a word into tiles as they are written: single characters, and groups in brackets.
 * @type {(text: string) => string[]}
 */
export const splitTiles = (text) => text.match(/\[[^[\]]+\]|./gu) ?? [];

/** A word, after its square and direction if it has them, or the tiles of an exchange. */
const MOVE = /^(?:[A-Z]\d+ [ad] |[A-Z]\d+ |\d+[A-Z] |exchange )?\S*/;

/**
 * The move that `text` starts with, and the rest. A word of blanks is in lower case, and could be taken for a key.
 * @type {(text: string, prefix?: string) => [Move, string]}
 */
export function takeMove(text, prefix = "") {
  const rest = text.replace(MOVE, "");
  const points = numberAfter(`${prefix}points`, rest.split(/ (?:best|pv) /)[0]);
  return [{ text: text.slice(0, text.length - rest.length), points }, rest];
}

/** @type {(text: string) => Move} */
export const parseMove = (text) => takeMove(text)[0];

/** @type {(key: string, line: string) => string} */
const allAfter = (key, line) => line.slice(line.indexOf(` ${key} `) + key.length + 2);

/** @type {(line: string) => Info} */
export function parseInfo(line) {
  const [move, rest] = takeMove(allAfter("move", line));
  const [fields, pv] = rest.split(" pv ");
  return {
    rank: numberAfter("multipv", line),
    move,
    spread: numberAfter("spread", fields) / 100,
    win: numberAfter("win", fields) / 1000,
    nodes: numberAfter("nodes", fields),
    exact: after("exact", fields) === "yes",
    pv: pv ? pv.split(", ") : [],
  };
}

/** @type {(line: string) => Judgement} */
export function parseJudgement(line) {
  /** @type {(move: Move, fields: string, prefix: string) => Valued} */
  const valued = (move, fields, prefix) => ({
    move,
    spread: numberAfter(`${prefix}spread`, fields) / 100,
    win: numberAfter(`${prefix}win`, fields) / 1000,
  });
  const [played, afterPlayed] = takeMove(allAfter("move", line));
  const [best, afterBest] = takeMove(allAfter("best", afterPlayed), "best");
  return {
    ply: numberAfter("ply", line),
    player: numberAfter("player", line),
    played: valued(played, afterPlayed, ""),
    best: valued(best, afterBest, "best"),
    verdict: /** @type {Verdict} */ (after("verdict", afterBest)),
    exact: after("exact", afterBest) === "yes",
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

/**
 * What the games of racks and a bag have in common in a reply to `state`.
 * @param {string[]} lines
 */
export function parseProgress(lines) {
  const end = linesOf("gameover", lines).at(0);
  return {
    rules: linesOf("rules", lines)[0],
    position: `position ${linesOf("position", lines)[0]}`,
    bag: Number.parseInt(linesOf("bag", lines)[0], 10),
    isOver: end !== undefined,
    winner: end === undefined ? undefined : numberAfter("winner", end) || 0,
    reason: end === undefined ? undefined : after("reason", end),
  };
}

/** @type {(lines: string[]) => Identity} */
export function parseIdentity(lines) {
  const id = linesOf("id", lines).map((text) => [text.split(" ")[0], text.slice(text.indexOf(" ") + 1)]);
  const options = linesOf("option", lines).map((text) => {
    const choices = [...text.matchAll(/ var (\S+)/g)].map(([, choice]) => choice);
    return [after("name", text), { type: after("type", text), default: after("default", text), choices }];
  });
  return { id: Object.fromEntries(id), options: Object.fromEntries(options) };
}

/** @type {(line: string) => Lexicon} */
export const parseLexicon = (line) => ({
  words: numberAfter("words", line),
  skipped: numberAfter("skipped", line),
  knowsCommonness: after("commonness", line) === "known",
});

/** @type {(text: string) => Tile} */
export const parseTile = (text) => ({
  letter: text.split(" ")[0].replace(/^\[|\]$/g, ""),
  count: numberAfter("count", text),
  value: numberAfter("value", text),
  unseen: numberAfter("unseen", text),
});
