// Scramble's replies as values. A tile is its letters, without brackets.

import { after, firstWord, numberAfter, pieces, unbracketed } from "../wgi/replies.js";

/** @import { Reply } from "../wgi/replies.js" */

/**
 * `text` is as the engine writes it, and `word` is for people. A pass has no `square`.
 * @typedef {{ text: string, square: string, direction: string, word: string, points: number }} Move
 * @typedef {{ rank: number, move: Move, spread: number, win: number, exact: boolean, pv: string }} Info
 * @typedef {Map<string, { value: number, unseen: number }>} Tiles in alphabet order
 */

/**
 * @typedef {object} View
 * @property {string} rules keys of `newgame`
 * @property {string} position a command
 * @property {string[][]} board with "" for an empty square
 * @property {string[][]} racks with "?" for a hidden tile
 * @property {number[]} scores
 * @property {number} turn
 * @property {number} passes
 * @property {number} bag
 * @property {{ winner: number, reason: string }} [ending] a draw's winner is 0
 */

/**
 * The first move in a line.
 * @param {string} line
 * @returns {Move}
 */
export function parseMove(line) {
  const [text = "pass", square = "", direction = "", word = ""] = line.match(/([A-Z]\d+) ([ad]) (\S+)/) ?? [];
  return { text, square, direction, word: unbracketed(word), points: numberAfter("points", line) };
}

/**
 * @param {string} line
 * @returns {Info}
 */
export function parseInfo(line) {
  const [fields, pv = ""] = line.split(" pv ");
  return {
    rank: numberAfter("multipv", fields),
    move: parseMove(fields),
    spread: numberAfter("spread", fields) / 100,
    win: numberAfter("win", fields) / 1000,
    exact: after("exact", fields) === "yes",
    pv: unbracketed(pv),
  };
}

/**
 * @param {Reply} reply to `state`
 * @returns {View}
 */
export function parseView(reply) {
  const [position] = reply.lines("position");
  const gameover = reply.lines("gameover").at(0);
  const parts = (/** @type {string} */ key) => after(key, position).split("/");
  const tiles = (/** @type {string} */ text) => pieces(text).map((it) => (it === "." ? "" : unbracketed(it)));
  return {
    rules: reply.lines("rules")[0],
    position: `position ${position}`,
    board: parts("board").map(tiles),
    racks: parts("racks").map((rack) => (rack === "-" ? [] : tiles(rack))),
    scores: parts("scores").map(Number),
    turn: numberAfter("turn", position),
    passes: numberAfter("passes", position),
    bag: Number(firstWord(reply.lines("bag")[0])),
    ending: gameover
      ? { winner: numberAfter("winner", gameover) || 0, reason: after("reason", gameover) }
      : undefined,
  };
}

/**
 * @param {Reply} reply to `tiles`
 * @returns {Tiles}
 */
export function parseTiles(reply) {
  const tiles = new Map();
  for (const line of reply.lines("tile")) {
    tiles.set(unbracketed(firstWord(line)), {
      value: numberAfter("value", line),
      unseen: numberAfter("unseen", line),
    });
  }
  return tiles;
}

/**
 * One move of a `review`. The chances are the mover's.
 * @typedef {{ verdict: string, win: number, best: Move, bestWin: number }} Judgement
 */

/**
 * @param {string} line
 * @returns {Judgement}
 */
export function parseJudgement(line) {
  return {
    verdict: after("verdict", line),
    win: numberAfter("win", line) / 1000,
    best: parseMove(line.slice(line.indexOf(" best "))),
    bestWin: numberAfter("bestwin", line) / 1000,
  };
}
