// A typed call for each command.

import { Client } from "./client.js";
import { CommandError } from "./errors.js";
import { withKeys } from "./keys.js";
import * as read from "./replies.js";

/** @import { BoggleKeys, Level, Limits, ScrambleKeys, Value, WordKeys } from "./keys.js" */
/** @import { Cell, Info, Judgement, Move, ScoredTray } from "./replies.js" */

/** @param {Move | string} move */
const textOf = (move) => (typeof move === "string" ? move : move.text);

/** @typedef {{ level?: Level, player?: number, searchmoves?: (Move | string)[] }} SearchKeys */

/**
 * For Boggle: one of several players, and the path of the word if not its best.
 * @typedef {{ player?: number, path?: Cell[] }} PlayKeys
 */

/** @param {PlayKeys} keys */
const playKeys = ({ player, path } = {}) => ({
  path: path?.map(({ row, column }) => `<${row},${column}>`).join(" "),
  player,
});

/** @param {Limits & SearchKeys} request */
const searchKeys = ({ searchmoves, ...others } = {}) => ({
  ...others,
  searchmoves: searchmoves?.map(textOf).join(", "),
});

/** `startEngine` makes one. A call that the engine refuses is rejected with a `CommandError`. */
export class Engine extends Client {
  /**
   * @param {string} command
   * @param {Record<string, Value>} [keys]
   * @param {(line: string) => void} [onData]
   */
  async #ask(command, keys = {}, onData = undefined) {
    const data = await this.send(withKeys(command, keys), onData);
    const last = data.pop() ?? "";
    const [, code, message] = last.match(/^error (\S+) ?(.*)/) ?? [];
    if (code) throw new CommandError(code, message);
    return { data, last };
  }

  /**
   * @param {string} kind
   * @param {string} command
   * @param {Record<string, Value>} [keys]
   */
  async #list(kind, command, keys) {
    return read.linesOf(kind, (await this.#ask(command, keys)).data);
  }

  async isReady() {
    await this.#ask("isready");
  }

  /**
   * @param {string} name
   * @param {string | number | bigint | boolean} value
   * @returns {Promise<string[]>} the engine's warnings
   */
  setOption(name, value) {
    return this.#list("warning", `setoption name ${name} value ${value}`);
  }

  /** @param {string} word */
  async check(word) {
    return read.after("valid", (await this.#ask(`check ${word}`)).last) === "yes";
  }

  /** @param {WordKeys} [keys] */
  words(keys) {
    return this.#list("word", "words", keys);
  }

  /** @param {ScrambleKeys} [keys] */
  async newScramble(keys) {
    const { last } = await this.#ask("newgame scramble", keys);
    return { seed: BigInt(read.after("seed", last)) };
  }

  /** @param {BoggleKeys} [keys] */
  async newBoggle(keys) {
    const { last } = await this.#ask("newgame boggle", keys);
    return { seed: BigInt(read.after("seed", last)), tray: read.after("tray", last) };
  }

  /**
   * Sets up a Scramble position, from parts as `state` gives them.
   * @param {{ board: string[], racks: string[], scores?: number[], turn?: number, passes?: number }} position
   */
  async position({ board, racks, scores, turn, passes }) {
    const held = racks.map((rack) => rack || "-").join("/");
    const keys = { scores: scores?.join("/"), turn, passes };
    await this.#ask(`position board ${board.join("/")} racks ${held}`, keys);
  }

  /**
   * Plays a word, or passes for the `pass` that `go` gives.
   * @param {Move | string} move
   * @param {PlayKeys} [keys]
   * @returns {Promise<number>} the points
   */
  async play(move, keys) {
    const text = textOf(move);
    const { last } = await this.#ask(text === "pass" ? text : `play ${text}`, playKeys(keys));
    return read.numberAfter("points", last);
  }

  /**
   * Gives the points that `play` would, and changes nothing.
   * @param {Move | string} move
   * @param {PlayKeys} [keys]
   */
  async tryMove(move, keys) {
    return read.numberAfter("points", (await this.#ask(`try ${textOf(move)}`, playKeys(keys))).last);
  }

  /** @param {number} [player] one of a Boggle round's several */
  async pass(player) {
    await this.#ask("pass", { player });
  }

  async undo() {
    await this.#ask("undo");
  }

  /**
   * Shows the game after so many moves, and keeps the later ones.
   * @param {number | "end"} ply
   */
  async goto(ply) {
    const { last } = await this.#ask(`goto ${ply}`);
    return { ply: read.numberAfter("ply", last), plies: read.numberAfter("plies", last) };
  }

  /**
   * Chooses a move. An `infinite` search lasts until `stop` or another call.
   * @param {Limits & SearchKeys} [limits]
   * @param {(info: Info) => void} [onInfo]
   */
  async go(limits, onInfo) {
    const { last } = await this.#ask("go", searchKeys(limits), (line) => {
      if (line.startsWith("info multipv ")) onInfo?.(read.parseInfo(line));
    });
    return read.parseMove(last.slice("bestmove ".length));
  }

  /**
   * Chooses a move, and plays it.
   * @param {Omit<Limits, "infinite"> & SearchKeys} [limits]
   */
  async genmove(limits) {
    return read.parseMove((await this.#ask("genmove", searchKeys(limits))).last.slice("bestmove ".length));
  }

  /**
   * Judges each move of a Scramble game.
   * @param {Omit<Limits, "infinite">} [limits] for each move
   * @param {(move: Judgement) => void} [onMove]
   */
  async review(limits, onMove) {
    const { data } = await this.#ask("review", limits, (line) => {
      if (line.startsWith("review ply ")) onMove?.(read.parseJudgement(line));
    });
    return {
      moves: data.filter((line) => line.startsWith("review ply ")).map(read.parseJudgement),
      summaries: read.linesOf("summary", data).map(read.parseSummary),
    };
  }

  /** The words that each player of a Boggle round has not found, common ones first. */
  async missedWords() {
    return (await this.#list("missed", "review")).map(read.parseMissed);
  }

  /** @param {number} [most] */
  async moves(most) {
    return (await this.#list("move", `moves ${most ?? ""}`)).map(read.parseMove);
  }

  /** @param {number} depth */
  async perft(depth) {
    return read.numberAfter("nodes", (await this.#ask(`perft ${depth}`)).last);
  }

  /** @param {number} depth */
  async divide(depth) {
    const shares = await this.#list("move", `divide ${depth}`);
    return shares.map((text) => ({ ...read.parseMove(text), nodes: read.numberAfter("nodes", text) }));
  }

  /** @param {number} [player] hides what this player may not know */
  async state(player) {
    return read.parseState((await this.#ask("state", { player })).data);
  }

  /** @param {number} [player] */
  async tiles(player) {
    return (await this.#list("tile", "tiles", { player })).map(read.parseTile);
  }

  async show() {
    return (await this.#list("text", "show")).join("\n");
  }

  /** The commands that rebuild the game. */
  record() {
    return this.#list("record", "record");
  }

  /**
   * @param {string} word
   * @param {BoggleKeys} [keys]
   */
  async bogglePath(word, keys) {
    return read.parsePath((await this.#ask(`boggle-path ${word}`, keys)).last);
  }

  /**
   * @param {string} word
   * @param {BoggleKeys} [keys]
   */
  async boggleDraw(word, keys) {
    return (await this.#list("text", `boggle-draw ${word}`, keys)).join("\n");
  }

  /** @param {BoggleKeys} [keys] */
  async boggleSolve(keys) {
    return (await this.#list("word", "boggle-solve", keys)).map(read.parseWord);
  }

  /** @param {BoggleKeys} [keys] */
  async boggleScore(keys) {
    return read.parseScore((await this.#ask("boggle-score", keys)).last);
  }

  /**
   * Searches for the best tray.
   * @param {BoggleKeys & Limits} [keys]
   * @param {(tray: ScoredTray) => void} [onInfo] gets each better one
   */
  async boggleOptimize(keys, onInfo) {
    const { last } = await this.#ask("boggle-optimize", keys, (line) => {
      if (line.startsWith("info tray ")) onInfo?.(read.parseScoredTray(line));
    });
    return read.parseScoredTray(last);
  }
}
