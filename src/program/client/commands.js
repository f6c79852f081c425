// A typed call for each command that the games share.

import { Client } from "./client.js";
import { CommandError } from "./errors.js";
import { withKeys } from "./keys.js";
import * as read from "./replies.js";

/** @import { Level, Limits, Value, WordKeys } from "./keys.js" */
/** @import { Cell, Info, Judgement, Move } from "./replies.js" */

/** @param {Move | string} move */
const textOf = (move) => (typeof move === "string" ? move : move.text);

/** @param {Move | string} move */
const isPass = (move) => typeof move !== "string" && move.text === "pass";

/** @typedef {{ level?: Level, player?: number, searchmoves?: (Move | string)[] }} SearchKeys */

/**
 * On a tray: one of several players, and the path of the word if not its best.
 * @typedef {{ player?: number, path?: Cell[] }} PlayKeys
 */

/** @param {PlayKeys} keys */
export const playKeys = ({ player, path } = {}) => ({
  path: path?.map(({ row, column }) => `<${row},${column}>`).join(" "),
  player,
});

/** @param {Limits & SearchKeys} request */
const searchKeys = ({ searchmoves, ...others } = {}) => ({
  ...others,
  searchmoves: searchmoves?.map(textOf).join(", "),
});

/** A call that the engine refuses is rejected with a `CommandError`. */
export class Commands extends Client {
  /**
   * Runs a command, and gives its data lines and its final one.
   * @param {string} command
   * @param {Record<string, Value>} [keys]
   * @param {(line: string) => void} [onData]
   */
  async ask(command, keys = {}, onData = undefined) {
    const data = await this.send(withKeys(command, keys), onData);
    const last = data.pop() ?? "";
    const [, code, message] = last.match(/^error (\S+) ?(.*)/) ?? [];
    if (code) throw new CommandError(code, message);
    return { data, last };
  }

  /**
   * Runs a command, and gives the data lines of one kind, less their first word.
   * @param {string} kind
   * @param {string} command
   * @param {Record<string, Value>} [keys]
   */
  async list(kind, command, keys) {
    return read.linesOf(kind, (await this.ask(command, keys)).data);
  }

  /** The engine's name, author and protocol, and its options. */
  async identify() {
    return read.parseIdentity((await this.ask("wgi")).data);
  }

  /** @param {string} [command] without one, all are listed */
  async help(command = "") {
    return (await this.list("text", `help ${command}`)).join("\n");
  }

  /** Ends the engine, once it has answered the earlier calls. */
  async quit() {
    await this.ask("quit");
  }

  async isReady() {
    await this.ask("isready");
  }

  /**
   * @param {string} name
   * @param {string | number | bigint | boolean} value
   * @returns {Promise<string[]>} the engine's warnings
   */
  setOption(name, value) {
    return this.list("warning", `setoption name ${name} value ${value}`);
  }

  /** @param {string} word */
  async check(word) {
    return read.after("valid", (await this.ask(`check ${word}`)).last) === "yes";
  }

  /**
   * The definitions that the word list has, if any.
   * @param {string} word
   */
  define(word) {
    return this.list("definition", `define ${word}`);
  }

  /** The size of the word list in use. */
  async lexicon() {
    return read.parseLexicon((await this.ask("lexicon")).last);
  }

  /** @param {WordKeys} [keys] */
  words(keys) {
    return this.list("word", "words", keys);
  }

  /**
   * Plays a move. Where `pass` can be a word, the text is that word, and the `Move` that `go` gives is a pass.
   * @param {Move | string} move
   * @param {PlayKeys} [keys]
   * @returns {Promise<number>} the points
   */
  async play(move, keys) {
    const { last } = await this.ask(isPass(move) ? "pass" : `play ${textOf(move)}`, playKeys(keys));
    return read.numberAfter("points", last);
  }

  /**
   * Gives the points that `play` would, and changes nothing.
   * @param {Move | string} move
   * @param {PlayKeys} [keys]
   */
  async tryMove(move, keys) {
    if (isPass(move)) return 0;
    return read.numberAfter("points", (await this.ask(`try ${textOf(move)}`, playKeys(keys))).last);
  }

  /** @param {number} [player] one of several who move in any order */
  async pass(player) {
    await this.ask("pass", { player });
  }

  /** @param {number} [player] by default the mover */
  async resign(player) {
    await this.ask("resign", { player });
  }

  /**
   * Sets the game's clocks, and starts them.
   * @param {string} control such as `25:00+0`
   * @param {number[]} [left] each seat's milliseconds, if not its whole time
   */
  async clock(control, left) {
    await this.ask(`clock ${control}`, { left: left?.join("/") });
  }

  /** The names of the open tables. */
  tables() {
    return this.list("table", "tables");
  }

  async undo() {
    await this.ask("undo");
  }

  /**
   * Shows the game after so many moves, and keeps the later ones.
   * @param {number | "end"} ply
   */
  async goto(ply) {
    const { last } = await this.ask(`goto ${ply}`);
    return { ply: read.numberAfter("ply", last), plies: read.numberAfter("plies", last) };
  }

  /**
   * Chooses a move. An `infinite` search lasts until `stop` or another call.
   * @param {Limits & SearchKeys} [limits]
   * @param {(info: Info) => void} [onInfo]
   */
  async go(limits, onInfo) {
    const { last } = await this.ask("go", searchKeys(limits), (line) => {
      if (line.startsWith("info multipv ")) onInfo?.(read.parseInfo(line));
    });
    return read.parseMove(last.slice("bestmove ".length));
  }

  /**
   * Chooses a move, and plays it.
   * @param {Omit<Limits, "infinite"> & SearchKeys} [limits]
   */
  async genmove(limits) {
    return read.parseMove((await this.ask("genmove", searchKeys(limits))).last.slice("bestmove ".length));
  }

  /**
   * Judges each move of a game that is played in turns.
   * @param {Omit<Limits, "infinite">} [limits] for each move
   * @param {(move: Judgement) => void} [onMove]
   */
  async review(limits, onMove) {
    const { data } = await this.ask("review", limits, (line) => {
      if (line.startsWith("review ply ")) onMove?.(read.parseJudgement(line));
    });
    return {
      moves: data.filter((line) => line.startsWith("review ply ")).map(read.parseJudgement),
      summaries: read.linesOf("summary", data).map(read.parseSummary),
    };
  }

  /** @param {number} [most] */
  async moves(most) {
    return (await this.list("move", `moves ${most ?? ""}`)).map(read.parseMove);
  }

  /** @param {number} depth */
  async perft(depth) {
    return read.numberAfter("nodes", (await this.ask(`perft ${depth}`)).last);
  }

  /** @param {number} depth */
  async divide(depth) {
    const shares = await this.list("move", `divide ${depth}`);
    return shares.map((text) => {
      const [move, rest] = read.takeMove(text);
      return { ...move, nodes: read.numberAfter("nodes", rest) };
    });
  }

  /** @param {number} [player] */
  async tiles(player) {
    return (await this.list("tile", "tiles", { player })).map(read.parseTile);
  }

  async show() {
    return (await this.list("text", "show")).join("\n");
  }

  /** The commands that rebuild the game. */
  record() {
    return this.list("record", "record");
  }
}
