// Analysis, by a second engine that is told only the positions that the page was shown.

import { Engine } from "../wgi/engine.js";
import { parseInfo } from "../wgi/replies.js";

const CANDIDATES = 6;
const LIMITS = { current: "movetime 1500", past: "movetime 100" };

/** A position from the computer's seat has `?` for its rack, and so cannot be searched. */
const canSearch = (view) => !view.over && !view.racks[view.turn - 1].includes("?");

export class Analyst {
  #game;
  #options;
  #onDeath;
  #onProgress;
  #engine = null;
  #active = false;
  #working = false;
  #searching = null;
  #reports = new WeakMap();

  constructor(game, options, onDeath, onProgress) {
    this.#game = game;
    this.#options = options;
    this.#onDeath = onDeath;
    this.#onProgress = onProgress;
  }

  /** The best moves found in a view, best first. */
  candidates(view) {
    return this.#reports.get(view) ?? [];
  }

  /**
   * The viewer's chance of winning after each move so far, or undefined where it is not known.
   * Only the viewer's own turns count: the two seats know different tiles, and so disagree.
   */
  chances() {
    const { viewer } = this.#game;
    return this.#views().map((view) => {
      if (view.over) return view.winner === 0 ? 0.5 : Number(view.winner === viewer);
      return view.turn === viewer ? this.candidates(view)[0]?.win : undefined;
    });
  }

  /** Call after each change of the game. While active, it works from the newest view back. */
  setActive(active) {
    this.#active = active;
    const current = this.#searching?.limit === LIMITS.current;
    if (current && (!active || this.#searching.view !== this.#game.view)) this.#engine.stop();
    if (active && !this.#working) this.#work();
  }

  close() {
    this.#engine?.close();
  }

  #views() {
    return [...this.#game.plies.map((ply) => ply.before), this.#game.view];
  }

  #needsSearch(view) {
    const shown = view === this.#game.view || view.turn === this.#game.viewer;
    return shown && canSearch(view) && !this.#reports.has(view);
  }

  async #work() {
    this.#working = true;
    if (!this.#engine) await this.#startEngine();
    while (this.#active) {
      const view = this.#views().findLast((candidate) => this.#needsSearch(candidate));
      if (!view) break;
      await this.#search(view);
    }
    this.#working = false;
  }

  async #startEngine() {
    this.#engine = new Engine("analysis", this.#onDeath);
    if (this.#options.has("MultiPV")) {
      await this.#engine.send(`setoption name MultiPV value ${CANDIDATES}`);
    }
    await this.#engine.send(`newgame ${this.#game.view.rules}`);
  }

  async #search(view) {
    const candidates = [];
    const onInfo = (line) => {
      const info = parseInfo(line);
      if (!info.rank) return;
      candidates[info.rank - 1] = info;
      this.#onProgress();
    };
    this.#reports.set(view, candidates);
    await this.#engine.send(view.position);
    const limit = view === this.#game.view ? LIMITS.current : LIMITS.past;
    this.#searching = { view, limit };
    await this.#engine.send(`go ${limit}`, { onInfo });
    this.#searching = null;
    // A search that was cut short by leaving the panel is done again on coming back.
    if (!this.#active) this.#reports.delete(view);
  }
}
