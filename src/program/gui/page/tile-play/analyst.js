// Analysis during a game, by a second engine that is told only the positions that the page was shown.

import { setUp } from "../materials/setup.js";
import { refusal, startEngine } from "../wgi/engine.js";
import { located } from "./moves.js";

/** @import { Info } from "../../../client/replies.js" */
/** @import { Engine } from "../wgi/engine.js" */
/** @import { Game } from "./game.js" */
/** @import { Move, View } from "./variant.js" */

/** @typedef {Omit<Info, "move"> & { move: Move, isOwn: boolean }} Candidate */

const CANDIDATES = 6;
const MOVETIME = { study: 8000, current: 1500, past: 100 };

/**
 * From another seat, the mover's rack is hidden.
 * @param {View} view
 */
const canSearch = (view) => !view.ending && !view.racks[view.turn - 1].includes("");

export class Analyst {
  #game;
  #onDeath;
  #onProgress;
  /** @type {Engine | undefined} */
  #engine;
  #active = false;
  #working = false;
  /**
   * The view that is being searched at length.
   * @type {View | undefined}
   */
  #searching;
  /** @type {WeakMap<View, Candidate[]>} */
  #reports = new WeakMap();
  /** @type {WeakMap<View, Move>} */
  #choices = new WeakMap();
  /**
   * Where a person's own moves are searched beside the best ones.
   * @type {WeakMap<View, { best: string[], own: string[] }>}
   */
  #comparisons = new WeakMap();

  /**
   * @param {Game} game
   * @param {(reason: string) => void} onDeath
   * @param {() => void} onProgress
   */
  constructor(game, onDeath, onProgress) {
    this.#game = game;
    this.#onDeath = onDeath;
    this.#onProgress = onProgress;
  }

  /**
   * The best moves found in a view, best first.
   * @param {View} view
   */
  candidates(view) {
    return this.#reports.get(view) ?? [];
  }

  /**
   * The move that a finished search chose. Some, such as a challenge, come with no report.
   * @param {View} view
   */
  choice(view) {
    return this.#reports.has(view) ? this.#choices.get(view) : undefined;
  }

  /**
   * The viewer's chance of winning after each move so far, or undefined where it is not known.
   * Only the viewer's own turns count: the seats know different tiles, and so disagree.
   */
  chances() {
    const { viewer } = this.#game;
    return this.#views().map((view) => (view.turn === viewer ? this.candidates(view).at(0)?.win : undefined));
  }

  /**
   * Searches again, with this legal move among the best ones.
   * @param {string} move
   */
  compare(move) {
    const { view } = this.#game;
    const best = this.candidates(view).map((candidate) => candidate.move.text);
    const earlier = this.#comparisons.get(view) ?? { best, own: [] };
    this.#comparisons.set(view, { ...earlier, own: [...earlier.own, move] });
    this.#reports.delete(view);
    this.#engine?.stop();
    this.setActive(true);
  }

  /**
   * Call after each change of the game. While active, it works from the newest view back.
   * @param {boolean} active
   */
  setActive(active) {
    this.#active = active;
    if (this.#searching && (!active || this.#searching !== this.#game.view)) this.#engine?.stop();
    if (active && !this.#working) this.#work();
  }

  close() {
    this.#engine?.close();
  }

  #views() {
    return [...this.#game.plies.map((ply) => ply.before), this.#game.view];
  }

  /** @param {View} view */
  #needsSearch(view) {
    const shown = view === this.#game.view || view.turn === this.#game.viewer;
    return shown && canSearch(view) && !this.#reports.has(view);
  }

  async #work() {
    this.#working = true;
    const engine = this.#engine ?? (await this.#startEngine());
    while (this.#active) {
      const view = this.#views().findLast((candidate) => this.#needsSearch(candidate));
      if (!view) break;
      await this.#search(engine, view).catch(refusal);
    }
    this.#working = false;
  }

  async #startEngine() {
    const game = this.#game;
    const engine = startEngine("analysis", this.#onDeath, { secret: game.people > 1 && !game.isStudy });
    this.#engine = engine;
    await setUp(engine, game.materials);
    await engine.ask(`newgame ${game.view.rules}`);
    return engine;
  }

  /** @type {(engine: Engine, view: View) => Promise<void>} */
  async #search(engine, view) {
    const game = this.#game;
    const { best = [], own = [] } = this.#comparisons.get(view) ?? {};
    const searchmoves = own.length > 0 ? [...new Set([...best, ...own])] : undefined;
    /** @type {Candidate[]} */
    const candidates = [];
    this.#reports.set(view, candidates);
    this.#choices.delete(view);
    await engine.setOption("MultiPV", searchmoves?.length ?? CANDIDATES);
    await engine.ask(view.position);
    this.#searching = view === game.view ? view : undefined;
    const movetime = this.#searching ? MOVETIME[game.isStudy ? "study" : "current"] : MOVETIME.past;
    const choice = await engine.go({ movetime, searchmoves }, (info) => {
      const move = located(game.variant, info.move);
      candidates[info.rank - 1] = { ...info, move, isOwn: own.includes(move.text) };
      this.#onProgress();
    });
    this.#searching = undefined;
    this.#choices.set(view, located(game.variant, choice));
    this.#onProgress();
    // A search that was cut short by leaving the panel is done again on coming back.
    if (!this.#active) this.#reports.delete(view);
  }
}
