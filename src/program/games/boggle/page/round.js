// A round of Boggle, held by an engine of its own. The human is player 1.

import { playKeys } from "../../../client/commands.js";
import { after, numberAfter } from "../../../client/replies.js";
import { setUp } from "../../../gui/page/materials/setup.js";
import { unbracketed } from "../../../gui/page/text.js";
import { closeUnless, isRefusal, refusal, startEngine } from "../../../gui/page/wgi/engine.js";
import { parsePath } from "../client.js";
import { lettersAlong } from "./cells.js";
import { asWord, forEngine, fromEngine, parseTray, WILD } from "./dice.js";
import { roll } from "./roll.js";

/** @import { Level } from "../../../client/keys.js" */
/** @import { Engine } from "../../../gui/page/wgi/engine.js" */
/** @import { BoggleState } from "../client.js" */
/** @import { Times } from "../../../gui/page/clock.js" */
/** @import { Cell, Word } from "./dice.js" */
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

const COMMON_SIZE = 35;
const DISCRETION = { secret: true, spoilers: /^boggle-solve/, probes: /^boggle-path/ };

/**
 * The engine lists its tiles only in a game that has racks.
 * @param {Engine} engine
 */
async function tileValues(engine) {
  await engine.ask("newgame", { racksize: 2 });
  return new Map((await engine.tiles()).map(({ letter, value }) => [letter, value]));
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
    const engine = startEngine("boggle", onDeath, DISCRETION);
    return closeUnless(engine, async () => {
      if (opening) await setUp(engine, { ...order.materials, Dice: undefined });
      const command = opening ?? (await roll(engine, order));
      const values = after("scoring", command) === "values" ? await tileValues(engine) : new Map();
      await engine.ask(command);
      const round = new Round(engine, order, command, values);
      for (const { word, path } of found) await round.play(word, path);
      for (const word of rivalWords ?? []) await engine.play(word, { player: 2 });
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
   * @param {string} text as it was typed
   * @param {Cell[]} [path] without one, the engine finds the best
   * @returns {Promise<Word>}
   */
  async play(text, path) {
    const engine = this.#engine;
    const player = this.#seat(1);
    const { last } = await engine.ask(`play ${text}`, playKeys({ player, path: path && forEngine(path) }));
    // The engine has its own way with case and accents.
    const words = (await this.#state(player)).found.map((entry) => unbracketed(entry.text));
    const word = words.find((it) => !this.#isFound(it)) ?? text;
    const played = { word, points: numberAfter("points", last), path: fromEngine(parsePath(last)) };
    this.found.push(played);
    return played;
  }

  /**
   * The first new word that letters with WILD among them can spell, or else one that is already found.
   * @param {string} letters
   * @param {Cell[]} [path]
   */
  async fillWild(letters, path) {
    if (!letters.includes(WILD)) return undefined;
    const pattern = [...letters];
    /** @param {string[]} word */
    const fits = (word) =>
      word.length === pattern.length && pattern.every((it, at) => it === WILD || it === word[at]);
    const spelled = (await this.#solve()).filter(({ word }) => fits([...word]));
    // A typed star stands for the wild die, and not for any die that completes a word.
    const words = spelled.filter((it) => path || lettersAlong(this.tray, it.path) === letters);
    return (words.find(({ word }) => !this.#isFound(word)) ?? words.at(0))?.word;
  }

  /**
   * Where letters lie on the tray, if they do. It does not tell whether they make a word.
   * @param {string} letters
   */
  async trace(letters) {
    const path = await this.#engine.bogglePath(letters).catch(refusal);
    return isRefusal(path) ? [] : fromEngine(path);
  }

  /** @param {number} seconds how long the computer has had, as a person would */
  async finish(seconds) {
    const level = /** @type {Level} */ (this.order.rival);
    while (level && (await this.#engine.genmove({ level, player: 2, time: seconds * 1000 })).text !== "pass");
    await this.#end(false);
  }

  close() {
    this.#engine.close();
  }

  /** @param {number} player is named only among several */
  #seat(player) {
    return this.order.rival ? player : undefined;
  }

  /** @param {string} word */
  #isFound(word) {
    return this.found.some((known) => known.word === word);
  }

  /** @param {number} [player] */
  async #state(player) {
    return /** @type {BoggleState} */ (await this.#engine.state(player));
  }

  /** @param {boolean} rivalHasToPass */
  async #end(rivalHasToPass) {
    if (rivalHasToPass) await this.#engine.pass(2);
    await this.#engine.pass(this.#seat(1));
    const { found, scores } = await this.#state();
    const all = (await this.#solve()).toSorted((a, b) => b.points - a.points);
    const common = await this.#commonWords();

    const wordsOf = (/** @type {typeof found} */ entries) =>
      new Set(entries.map(({ text }) => unbracketed(text)));
    const shared = wordsOf(found.filter((entry) => entry.isShared));
    const rivals = wordsOf(found.filter((entry) => entry.player === 2));
    const anyones = wordsOf(found);
    this.found = this.found.map((entry) => ({ ...entry, shared: shared.has(entry.word) }));
    this.ending = {
      scores: scores.map(({ score }) => score),
      maximum: all.reduce((sum, word) => sum + word.points, 0),
      rivals: all
        .filter(({ word }) => rivals.has(word))
        .map((entry) => ({ ...entry, shared: shared.has(entry.word) })),
      missed: all.filter(({ word }) => !anyones.has(word)),
      common,
    };
  }

  async #solve() {
    this.#solution ??= (await this.#engine.boggleSolve()).map(asWord);
    return this.#solution;
  }

  async #commonWords() {
    const lexicon = await this.#engine.lexicon().catch(refusal);
    if (isRefusal(lexicon) || !lexicon.knowsCommonness) return undefined;
    const words = await this.#engine.boggleSolve({ common: COMMON_SIZE });
    return new Set(words.map(({ text }) => unbracketed(text)));
  }
}
