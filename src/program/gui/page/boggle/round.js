// A round of Boggle, held by an engine of its own. The human is player 1.

import { ENGLISH } from "../materials/names.js";
import { setUp } from "../materials/setup.js";
import { Engine, Refusal, refusal } from "../wgi/engine.js";
import { after, firstWord, numberAfter, unbracketed } from "../wgi/replies.js";
import { lettersAlong } from "./cells.js";
import { parsePath, parseTray, parseWord, WILD, writePath } from "./replies.js";
import { roll } from "./roll.js";

/** @import { Times } from "./clock.js" */
/** @import { Cell, Word } from "./replies.js" */
/** @import { Order } from "./roll.js" */

/**
 * @typedef {object} Saved
 * @property {Order} order
 * @property {Times} clock
 * @property {string} [opening] the `newgame` for this very tray, once it is rolled
 * @property {Word[]} [found]
 * @property {string[]} [rivalWords] set once the round is over
 */

/**
 * @typedef {object} Ending
 * @property {number[]} scores after shared words have cancelled
 * @property {number} maximum
 * @property {Word[]} rivals the computer's words
 * @property {Word[]} missed by everyone, highest first
 * @property {Set<string>} [common] unless the word list does not know which words are
 */

const COMMON_WORDS = "common 35";

/**
 * The engine lists its tiles only in a game of Scramble.
 * @param {Engine} engine
 */
async function tileValues(engine) {
  await engine.send("newgame scramble racksize 2");
  const lines = (await engine.send("tiles")).lines("tile");
  return new Map(lines.map((line) => [unbracketed(firstWord(line)), numberAfter("value", line)]));
}

export class Round {
  /** @type {Word[]} */
  found = [];
  /** @type {Ending | undefined} */
  ending;
  #engine;
  /** @type {Word[] | undefined} */
  #solution;

  /**
   * @param {Saved} saved
   * @param {(reason: string) => void} onDeath
   */
  static open({ order, opening, found = [], rivalWords }, onDeath) {
    const engine = new Engine("boggle", onDeath);
    return engine.closeUnless(async () => {
      if (opening) await setUp(engine, { ...order.materials, Dice: undefined });
      const command = opening ?? (await roll(engine, order));
      const values = after("scoring", command) === "values" ? await tileValues(engine) : new Map();
      await engine.send(command);
      const round = new Round(engine, order, command, values);
      for (const { word, path } of found) await round.play(word, path);
      for (const word of rivalWords ?? []) await engine.send(`play ${word} player 2`);
      if (rivalWords) await round.#end(Boolean(order.rival));
      return round;
    });
  }

  /**
   * @param {Engine} engine
   * @param {Order} order
   * @param {string} opening
   * @param {Map<string, number>} values of tiles, if words score by them
   */
  constructor(engine, order, opening, values) {
    this.#engine = engine;

    this.order = order;
    this.values = values;
    /** The `newgame` for this very tray, with every rule. */
    this.rules = opening;
    this.tray = parseTray(opening);
  }

  get score() {
    return this.ending?.scores[0] ?? this.found.reduce((sum, word) => sum + word.points, 0);
  }

  saved() {
    const rivalWords = this.ending?.rivals.map(({ word }) => word);
    return { order: this.order, opening: this.rules, found: [...this.found], rivalWords };
  }

  /**
   * @param {string} text as it was typed, or with WILD where the path crosses a wild die
   * @param {Cell[]} [path] without one, the engine finds the best
   * @returns {Promise<Word>}
   */
  async play(text, path) {
    const letters = path && text.includes(WILD) ? await this.#fillWild(path) : text;
    const { final } = await this.#engine.send(
      `play ${letters}${path ? ` path ${writePath(path)}` : ""}${this.#as(1)}`,
    );
    // The engine has its own way with case and accents.
    const lines = (await this.#engine.send(`state${this.#as(1)}`)).lines("found").map(parseWord);
    const word = lines.find((line) => this.found.every((known) => known.word !== line.word))?.word ?? letters;
    const played = { ...parseWord(final), word };
    this.found.push(played);
    return played;
  }

  /**
   * Where letters lie on the tray, if they do. It does not tell whether they make a word.
   * @param {string} letters
   */
  async trace(letters) {
    const reply = await this.#engine.send(`boggle-path ${letters}`, { probe: true }).catch(refusal);
    return reply instanceof Refusal ? [] : parsePath(reply.final);
  }

  /** @param {number} seconds how long the computer has had, as a person would */
  async finish(seconds) {
    const { rival } = this.order;
    const command = `genmove level ${rival} player 2 time ${seconds * 1000}`;
    while (rival && (await this.#engine.send(command)).final !== "bestmove pass");
    await this.#end(false);
  }

  close() {
    this.#engine.close();
  }

  /** @param {number} player */
  #as(player) {
    return this.order.rival ? ` player ${player}` : "";
  }

  /**
   * The first new word that the path can spell, or else one that is already found.
   * @param {Cell[]} path
   */
  async #fillWild(path) {
    const pattern = new RegExp(`^${lettersAlong(this.tray, path).replaceAll(WILD, ".")}$`, "u");
    const words = (await this.#solve()).map(({ word }) => word).filter((word) => pattern.test(word));
    if (words.length === 0) throw new Refusal("no word fits", "not-a-word");
    return words.find((word) => this.found.every((known) => known.word !== word)) ?? words[0];
  }

  /** @param {boolean} rivalHasToPass */
  async #end(rivalHasToPass) {
    const engine = this.#engine;
    if (rivalHasToPass) await engine.send("pass player 2");
    await engine.send(`pass${this.#as(1)}`);
    const state = await engine.send("state");
    const all = (await this.#solve()).toSorted((a, b) => b.points - a.points);
    const common = await this.#commonWords();

    const taken = state
      .lines("found")
      .map((line) => ({ ...parseWord(line), isRivals: after("player", line) === "2" }));
    const shared = new Set(taken.filter((entry) => entry.shared).map(({ word }) => word));
    const rivals = new Set(taken.filter((entry) => entry.isRivals).map(({ word }) => word));
    const anyones = new Set(taken.map(({ word }) => word));
    this.found = this.found.map((entry) => ({ ...entry, shared: shared.has(entry.word) }));
    this.ending = {
      scores: state.lines("score").map((line) => Number(firstWord(line))),
      maximum: all.reduce((sum, word) => sum + word.points, 0),
      rivals: all
        .filter(({ word }) => rivals.has(word))
        .map((entry) => ({ ...entry, shared: shared.has(entry.word) })),
      missed: all.filter(({ word }) => !anyones.has(word)),
      common,
    };
  }

  async #solve() {
    this.#solution ??= (await this.#engine.send("boggle-solve", { spoiler: true }))
      .lines("word")
      .map(parseWord);
    return this.#solution;
  }

  async #commonWords() {
    if (this.order.materials.Lexicon !== ENGLISH) {
      const reply = await this.#engine.send("lexicon").catch(refusal);
      if (reply instanceof Refusal || after("commonness", reply.final) !== "known") return undefined;
    }
    const reply = await this.#engine.send(`boggle-solve ${COMMON_WORDS}`);
    return new Set(reply.lines("word").map((line) => parseWord(line).word));
  }
}
