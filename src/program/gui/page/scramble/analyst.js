// Analysis during a game, by a second engine that is told only the positions that the page was shown.

import { setUp } from "../materials/setup.js";
import { Engine } from "../wgi/engine.js";
import { parseInfo } from "./replies.js";

/** @import { Game } from "./game.js" */
/** @import { Info, View } from "./replies.js" */

const CANDIDATES = 6;
const LIMITS = { current: "movetime 1500", past: "movetime 100" };

/**
 * A position from the computer's seat has `?` for its rack, and so cannot be searched.
 * @param {View} view
 */
const canSearch = (view) => !view.ending && !view.racks[view.turn - 1].includes("?");

export class Analyst {
  #game;
  #onDeath;
  #onProgress;
  /** @type {Engine | undefined} */
  #engine;
  #active = false;
  #working = false;
  /** @type {{ view: View, limit: string } | undefined} */
  #searching;
  /** @type {WeakMap<View, Info[]>} */
  #reports = new WeakMap();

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
   * The viewer's chance of winning after each move so far, or undefined where it is not known.
   * Only the viewer's own turns count: the two seats know different tiles, and so disagree.
   */
  chances() {
    const { viewer } = this.#game;
    return this.#views().map((view) => (view.turn === viewer ? this.candidates(view).at(0)?.win : undefined));
  }

  /**
   * Call after each change of the game. While active, it works from the newest view back.
   * @param {boolean} active
   */
  setActive(active) {
    this.#active = active;
    const current = this.#searching?.limit === LIMITS.current;
    if (current && (!active || this.#searching?.view !== this.#game.view)) this.#engine?.stop();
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
      await this.#search(engine, view);
    }
    this.#working = false;
  }

  async #startEngine() {
    const engine = new Engine("analysis", this.#onDeath);
    this.#engine = engine;
    await setUp(engine, this.#game.materials);
    await engine.send(`setoption name MultiPV value ${CANDIDATES}`);
    await engine.send(`newgame ${this.#game.view.rules}`);
    return engine;
  }

  /** @type {(engine: Engine, view: View) => Promise<void>} */
  async #search(engine, view) {
    /** @type {Info[]} */
    const candidates = [];
    /** @param {string} line */
    const onData = (line) => {
      const info = parseInfo(line);
      if (!info.rank) return;
      candidates[info.rank - 1] = info;
      this.#onProgress();
    };
    this.#reports.set(view, candidates);
    await engine.send(view.position);
    const limit = view === this.#game.view ? LIMITS.current : LIMITS.past;
    this.#searching = { view, limit };
    await engine.send(`go ${limit}`, { onData });
    this.#searching = undefined;
    // A search that was cut short by leaving the panel is done again on coming back.
    if (!this.#active) this.#reports.delete(view);
  }
}
