// Boggle's calls and replies in the JavaScript client.

import { after, linesOf, numberAfter, parseMove } from "../../client/replies.js";

/** @import { Commands } from "../../client/commands.js" */
/** @import { Limits, Seed, Value } from "../../client/keys.js" */
/** @import { Cell, Move } from "../../client/replies.js" */

/** @typedef {{ text: string, points: number, path: Cell[] }} Word */
/** @typedef {{ words: number, points: number }} Score */
/** @typedef {Score & { tray: string }} ScoredTray */

/**
 * Any other key of the protocol may be given too.
 * @typedef {{ tray?: string, minlength?: number, scoring?: string, common?: number, dice?: string,
 *   size?: string, seed?: Seed, minwords?: number, maxwords?: number, contains?: string,
 *   bonus?: string, wrap?: boolean, players?: number, cancel?: boolean, [key: string]: Value }} BoggleKeys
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

/** @param {string} line */
const playerOf = (line) => numberAfter("player", line) || 1;

/** @type {(lines: string[]) => BoggleState} */
export function parseState(lines) {
  const [rules] = linesOf("rules", lines);
  const found = linesOf("found", lines).map((text) => ({
    ...parseMove(text),
    player: playerOf(text),
    isShared: after("shared", text) === "yes",
  }));
  const scores = linesOf("score", lines).map((text) => ({
    player: playerOf(text),
    score: Number.parseInt(text, 10),
  }));
  const isOver = linesOf("gameover", lines).length > 0;
  return { game: "boggle", rules, tray: after("tray", rules), found, scores, isOver };
}

/** @type {(line: string) => Cell[]} */
export const parsePath = (line) =>
  [...line.matchAll(/<(\d+),(\d+)>/g)].map(([, row, column]) => ({
    row: Number(row),
    column: Number(column),
  }));

/** @type {(text: string) => Word} */
const parseWord = (text) => ({ ...parseMove(text), path: parsePath(text) });

/** @type {(text: string) => Word & { player: number, isCommon: boolean }} */
const parseMissed = (text) => ({
  ...parseWord(text),
  player: playerOf(text),
  isCommon: after("common", text) === "yes",
});

/** @type {(line: string) => Score} */
const parseScore = (line) => ({
  words: numberAfter("words", line),
  points: numberAfter("points", line),
});

/** @type {(line: string) => ScoredTray} */
const parseScoredTray = (line) => ({ tray: after("tray", line), ...parseScore(line) });

/** @param {Commands} engine */
export const calls = (engine) => ({
  /** @param {BoggleKeys} [keys] */
  async newBoggle(keys) {
    const { last } = await engine.ask("newgame boggle", keys);
    return { seed: BigInt(after("seed", last)), tray: after("tray", last) };
  },

  /** The words that each player of a Boggle round has not found, common ones first. */
  async missedWords() {
    return (await engine.list("missed", "review")).map(parseMissed);
  },

  /**
   * @param {string} word
   * @param {BoggleKeys} [keys]
   */
  async bogglePath(word, keys) {
    return parsePath((await engine.ask(`boggle-path ${word}`, keys)).last);
  },

  /**
   * @param {string} word
   * @param {BoggleKeys} [keys]
   */
  async boggleDraw(word, keys) {
    return (await engine.list("text", `boggle-draw ${word}`, keys)).join("\n");
  },

  /** @param {BoggleKeys} [keys] */
  async boggleSolve(keys) {
    return (await engine.list("word", "boggle-solve", keys)).map(parseWord);
  },

  /** @param {BoggleKeys} [keys] */
  async boggleScore(keys) {
    return parseScore((await engine.ask("boggle-score", keys)).last);
  },

  /**
   * Searches for the best tray.
   * @param {BoggleKeys & Limits} [keys]
   * @param {(tray: ScoredTray) => void} [onInfo] gets each better one
   */
  async boggleOptimize(keys, onInfo) {
    const { last } = await engine.ask("boggle-optimize", keys, (line) => {
      if (line.startsWith("info tray ")) onInfo?.(parseScoredTray(line));
    });
    return parseScoredTray(last);
  },
});
