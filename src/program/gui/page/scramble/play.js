// A game in progress: whose turn it is, and what the human's keys and clicks do.

import { closest } from "../dom.js";
import { plural } from "../text.js";
import { Refusal, refusal } from "../wgi/engine.js";
import { Alphabet } from "./alphabet.js";
import { Draft } from "./draft.js";
import { placedSquares } from "./squares.js";
import { explainRefusal } from "./wording.js";

/** @import { Status } from "../dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Move, Tiles } from "./replies.js" */

const PAUSE_MS = { replying: 350, watching: 900 };
/** @type {Record<string, number[]>} */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const UNFINISHED = ["too-short", "not-a-word"];

export class Play {
  /**
   * Set only while the human may move.
   * @type {Draft | undefined}
   */
  draft;
  /**
   * What the engine said of the draft.
   * @type {Status | undefined}
   */
  verdict;
  #game;
  #onChange;
  #busy = false;
  /** @type {(() => Promise<unknown>)[]} */
  #waiting = [];
  #running = false;
  #timer = 0;

  /**
   * @param {Game} game
   * @param {Tiles} tiles
   * @param {boolean} paused
   * @param {() => void} onChange
   */
  constructor(game, tiles, paused, onChange) {
    this.#game = game;
    this.tiles = tiles;
    this.alphabet = new Alphabet(tiles.keys());
    this.paused = paused;
    this.#onChange = onChange;
  }

  async prepareTurn() {
    const game = this.#game;
    this.tiles = await game.tiles();
    this.verdict = undefined;
    if (!game.humanToMove) return;
    const near = game.plies.slice(-1).flatMap(placedSquares);
    this.draft = new Draft(game.view, this.alphabet, await game.starts(), near);
  }

  /**
   * The computer plays only while the table is in view.
   * @param {boolean} running
   */
  setRunning(running) {
    this.#running = running;
    this.#schedule();
  }

  /**
   * Changes the draft, and asks the engine what it is worth.
   * @param {(draft: Draft) => void} change
   */
  async edit(change) {
    const { draft } = this;
    if (!draft) return;
    change(draft);
    if (draft.tiles.length === 0) return this.#say(undefined);
    this.#onChange();

    const { move, word } = draft;
    const points = await this.#game.pointsFor(move).catch(refusal);
    if (this.draft !== draft || draft.move !== move) return;
    if (!(points instanceof Refusal))
      this.#say({ word, text: `scores ${plural(points, "point")}`, tone: "good" });
    else if (UNFINISHED.includes(points.code)) this.#say({ word, text: "is not a word yet" });
    else this.#say(this.#explain(points, draft));
  }

  submit() {
    if (!this.draft) return;
    if (this.draft.tiles.length === 0) return this.#say({ text: "First type a word, or pick its tiles." });
    const { move } = this.draft;
    this.#change(() => this.#game.play(move));
  }

  pass() {
    if (this.draft) this.#change(() => this.#game.play("pass"));
  }

  undo() {
    this.paused = !this.#game.human;
    // The computer's reply may end the game first, and a result is not taken back unseen.
    this.#change(async () => this.#game.view.ending ?? this.#game.undo());
  }

  redo() {
    this.#change(() => this.#game.redo());
  }

  step() {
    this.paused = true;
    this.#change(async () => this.#game.view.ending ?? this.#game.playComputer());
  }

  togglePause() {
    this.paused = !this.paused;
    this.#schedule();
    this.#onChange();
  }

  async hint() {
    const { draft } = this;
    const move = await this.#game.hint();
    if (this.draft === draft) this.suggest(move);
  }

  /** @param {Move} move */
  suggest(move) {
    if (move.square) return this.edit((draft) => draft.adopt(move));
    this.draft?.clear();
    return this.#say({ text: "The engine would pass." });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => unknown) | undefined}
   */
  actionFor(event) {
    if (!this.draft) return undefined;
    const { key } = event;
    const edit = (/** @type {(draft: Draft) => void} */ change) => () => this.edit(change);
    const text = this.alphabet.typed(key);
    if (text) return edit((draft) => draft.type(text));
    if (key === "?") return () => this.hint();
    if (key === "Backspace") return edit((draft) => draft.erase());
    if (key === "Escape") return edit((draft) => draft.clear());

    // What was reached with Tab keeps its own keys: Enter and Space for a button, arrows for a list.
    const onButton = closest(event, "button:not(.square), a");
    if (key === "Enter" && !onButton) return () => this.submit();
    if (key === " " && !onButton) return edit((draft) => draft.turn());
    const onList = closest(event, "input, .panel, #traffic");
    return key in ARROW_KEYS && !onList ? edit((draft) => draft.step(ARROW_KEYS[key])) : undefined;
  }

  /** @param {Status | undefined} verdict */
  #say(verdict) {
    this.verdict = verdict;
    this.#onChange();
  }

  /** @type {(refused: Refusal, draft: Draft) => Status} */
  #explain(refused, { word, tiles }) {
    const lacking = tiles.find((tile) => tile.slot < 0)?.letters;
    return { text: explainRefusal(refused, word, this.#game.view, lacking), tone: "bad" };
  }

  #schedule() {
    clearTimeout(this.#timer);
    const { view, human, humanToMove } = this.#game;
    if (!this.#running || view.ending || humanToMove || this.paused || this.#busy) return;
    const pause = human ? PAUSE_MS.replying : PAUSE_MS.watching;
    this.#timer = setTimeout(() => this.#change(() => this.#game.playComputer()), pause);
  }

  /**
   * Runs one change of the game at a time. A refused move leaves the draft as it was.
   * @param {() => Promise<unknown>} action
   */
  async #change(action) {
    if (this.#busy) return void this.#waiting.push(action);
    const { draft } = this;
    this.#busy = true;
    this.draft = undefined;
    clearTimeout(this.#timer);
    const outcome = await action().catch(refusal);
    if (outcome instanceof Refusal) {
      if (!draft) throw outcome;
      this.draft = draft;
      this.verdict = this.#explain(outcome, draft);
    } else {
      await this.prepareTurn();
    }
    this.#busy = false;
    this.#schedule();
    this.#onChange();
    const next = this.#waiting.shift();
    if (next) this.#change(next);
  }
}
