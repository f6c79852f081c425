// One game as it is played: whose turn it is, and what the human's keys and clicks do.

import { plural } from "../dom.js";
import { Refusal, refusal } from "../wgi/engine.js";
import { Analyst } from "./analyst.js";
import { Board, placedSquares } from "./board.js";
import { Draft } from "./draft.js";
import { analysisInView, drawAnalysis, drawTable } from "./draw.js";

const PAUSE_MS = { replying: 350, watching: 900 };
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const UNFINISHED = ["too-short", "not-a-word"];

export class Table {
  /** Set only while the human may move. */
  draft = null;
  /** What the engine said of the draft, as a status. */
  verdict = null;
  paused = false;
  #busy = false;
  #waiting = [];
  #visible = false;
  #timer;

  static async open(game, options, onDeath) {
    const table = new Table(game, options, onDeath);
    await table.#prepareTurn();
    return table;
  }

  constructor(game, options, onDeath) {
    this.game = game;
    this.board = new Board(game.view.board, (square) => this.edit((draft) => draft.pick(square)));
    this.analyst = new Analyst(game, options, onDeath, () => drawAnalysis(this));
  }

  saved() {
    return this.game.saved();
  }

  rematch() {
    return { seats: this.game.seats, commands: [`newgame ${this.game.view.rules} seed random`] };
  }

  close() {
    this.setVisible(false);
    this.game.close();
    this.analyst.close();
  }

  /** The computer plays only while the table is in view. */
  setVisible(visible) {
    this.#visible = visible;
    if (visible) this.board.mount();
    this.refresh();
    if (visible) this.board.focus();
  }

  refresh() {
    clearTimeout(this.#timer);
    this.analyst.setActive(this.#visible && analysisInView());
    if (!this.#visible) return;
    drawTable(this);
    const { view, human, humanToMove } = this.game;
    if (view.over || humanToMove || this.paused || this.#busy) return;
    const pause = human ? PAUSE_MS.replying : PAUSE_MS.watching;
    this.#timer = setTimeout(() => this.#change(() => this.game.playComputer()), pause);
  }

  onKey(event) {
    const action = this.draft && this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** Changes the draft, and asks the engine what it is worth. */
  async edit(change) {
    const { draft } = this;
    if (!draft) return;
    change(draft);
    if (draft.tiles.length === 0) this.verdict = null;
    this.refresh();
    this.board.focus();
    if (draft.tiles.length === 0) return;

    const { move, word } = draft;
    const points = await this.game.pointsFor(move).catch(refusal);
    if (this.draft !== draft || draft.move !== move) return;
    if (points instanceof Refusal) {
      const unfinished = UNFINISHED.includes(points.code);
      this.verdict = unfinished
        ? { word, text: "is not a word yet" }
        : { text: points.message, tone: "bad" };
    } else {
      this.verdict = { word, text: `scores ${plural(points, "point")}`, tone: "good" };
    }
    this.refresh();
  }

  play() {
    if (!this.draft?.tiles.length) return;
    const { move } = this.draft;
    this.#change(() => this.game.play(move));
  }

  pass() {
    if (this.draft) this.#change(() => this.game.play("pass"));
  }

  undo() {
    this.paused = !this.game.human;
    this.#change(async () => this.game.canUndo && this.game.undo());
  }

  step() {
    this.paused = true;
    this.#change(async () => this.game.view.over || this.game.playComputer());
  }

  togglePause() {
    this.paused = !this.paused;
    this.refresh();
  }

  async hint() {
    const { draft } = this;
    const move = await this.game.hint();
    if (this.draft === draft) this.suggest(move);
  }

  suggest(move) {
    if (move.square) return this.edit((draft) => draft.adopt(move));
    this.draft.clear();
    this.verdict = { text: "The engine would pass." };
    this.refresh();
  }

  /** Runs one change of the game at a time. A refused move leaves the draft as it was. */
  async #change(action) {
    if (this.#busy) return this.#waiting.push(action);
    const { draft } = this;
    this.#busy = true;
    this.draft = null;
    clearTimeout(this.#timer);
    const refused = await action().catch(refusal);
    if (refused && !draft) throw refused;
    if (refused) {
      this.draft = draft;
      this.verdict = { text: refused.message, tone: "bad" };
    } else {
      await this.#prepareTurn();
    }
    this.#busy = false;
    this.refresh();
    if (this.#waiting.length > 0) this.#change(this.#waiting.shift());
  }

  async #prepareTurn() {
    const { game } = this;
    this.tiles = await game.tiles();
    this.verdict = null;
    if (!game.humanToMove) return;
    const near = game.plies.slice(-1).flatMap(placedSquares);
    this.draft = new Draft(game.view, game.view.racks[game.human - 1], await game.starts(), near);
  }

  #actionFor({ key, target }) {
    const edit = (change) => () => this.edit(change);
    const letter = key.toUpperCase();
    if (this.tiles.has(letter)) return edit((draft) => draft.type(letter));
    if (key === "?") return () => this.hint();
    if (key === "Backspace") return edit((draft) => draft.erase());
    if (key === "Escape") return edit((draft) => draft.clear());

    // Lists and tabs keep the arrow keys for themselves, and buttons keep Enter and Space.
    if (!target.matches("body, button")) return null;
    if (key in ARROW_KEYS) return edit((draft) => draft.step(...ARROW_KEYS[key]));
    if (!target.matches("body, .square")) return null;
    if (key === "Enter") return () => this.play();
    return key === " " ? edit((draft) => draft.turn()) : null;
  }
}
