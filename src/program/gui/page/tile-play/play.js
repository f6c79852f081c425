// A game in progress: whose turn it is, the clocks, and what a person's moves do.

import { after } from "../../../client/replies.js";
import { Clock } from "../clock.js";
import { isRefusal, refusal } from "../wgi/engine.js";
import { Composer } from "./composer.js";

/** @import { Game } from "./game.js" */
/** @import { Saved, Stop } from "./record.js" */
/** @import { Draft } from "./variant.js" */

const PAUSE_MS = { replying: 350, watching: 900 };
/** The second click of a slow double click comes within this time, often after the computer's reply. */
const PASS_AGAIN_MS = 1500;

export class Play {
  /** Whether the racks are hidden until the next person is at the page. */
  isCovered = false;
  hasJustPassed = false;
  #game;
  #onChange;
  #busy = false;
  /** @type {(() => Promise<unknown>)[]} */
  #waiting = [];
  /**
   * Typed while the computer thinks, and laid when the turn comes.
   * @type {((draft: Draft) => void)[]}
   */
  #typedAhead = [];
  /**
   * Each person's last draft, for the order of its rack.
   * @type {Draft[]}
   */
  #lastDrafts = [];
  #running = false;
  #timer = 0;

  /**
   * @param {Game} game
   * @param {Saved} saved
   * @param {{ onChange: () => void, onTick: () => void }} listeners
   */
  constructor(game, { paused = false, clocks = [] }, { onChange, onTick }) {
    this.#game = game;
    this.paused = paused;
    this.#onChange = onChange;
    this.composer = new Composer(game, onChange);
    const tick = (/** @type {number} */ index) => () =>
      this.clocks[index].hasExpired ? this.#giveUp({ reason: "time", player: index + 1 }) : onTick();
    /** @type {Clock[]} */
    this.clocks = clocks.map((times, index) => new Clock(times, tick(index)));
  }

  async prepareTurn() {
    const game = this.#game;
    const { turn, rules } = game.view;
    await game.countTiles();
    const draft = game.humanToMove ? await game.variant.startDraft(game, this.#lastDrafts[turn]) : undefined;
    if (draft) this.#lastDrafts[turn] = draft;
    const sharesPage = game.people > 1 && !game.isStudy && after("openracks", rules) !== "on";
    this.isCovered = sharesPage && !game.ending;
    this.composer.begin(this.isCovered ? undefined : draft);
  }

  uncover() {
    if (!this.isCovered) return;
    this.isCovered = false;
    this.composer.begin(this.#lastDrafts[this.#game.view.turn]);
    this.#schedule();
    this.#onChange();
  }

  /**
   * The computer plays, and the clocks run, only while the table is in view.
   * @param {boolean} running
   */
  setRunning(running) {
    this.#running = running;
    this.#schedule();
  }

  submit() {
    const move = this.composer.finished();
    if (move) this.move(move);
  }

  /** @param {string} text */
  move(text) {
    if (this.composer.draft) this.#change(() => this.#game.play(text));
  }

  pass() {
    if (!this.composer.draft || this.hasJustPassed) return;
    this.hasJustPassed = true;
    setTimeout(() => {
      this.hasJustPassed = false;
      this.#onChange();
    }, PASS_AGAIN_MS);
    this.move("pass");
  }

  resign() {
    const game = this.#game;
    const player = game.viewer;
    const question = game.people > 1 ? `Resign for ${game.name(player)}?` : "Resign this game?";
    if (confirm(question)) this.#giveUp({ reason: "resignation", player });
  }

  undo() {
    this.paused = !this.#game.people;
    this.#typedAhead = [];
    // The computer's reply may end the game first, and a result is not taken back unseen.
    this.#change(async () => this.#game.ending ?? this.#game.undo());
  }

  redo() {
    this.#change(() => this.#game.redo());
  }

  step() {
    this.paused = true;
    this.#change(async () => this.#game.ending ?? this.#game.playComputer());
  }

  togglePause() {
    this.paused = !this.paused;
    this.#schedule();
    this.#onChange();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => unknown) | undefined}
   */
  actionFor(event) {
    const { composer } = this;
    if (composer.draft && event.key === "?") return () => composer.hint();
    if (composer.draft) return composer.actionFor(event, () => this.submit());
    const typing = this.#game.people === 1 ? composer.typing(event.key) : undefined;
    return typing && (() => this.#typedAhead.push(typing));
  }

  /** @param {Stop} stop */
  #giveUp(stop) {
    for (const clock of this.clocks) clock.setRunning(false);
    this.#change(async () => {
      if (!this.#game.ending) this.#game.stop = stop;
    });
  }

  #schedule() {
    clearTimeout(this.#timer);
    const { view, ending, people, humanToMove } = this.#game;
    const isOn = this.#running && !ending && !this.paused && !this.isCovered;
    for (const [index, clock] of this.clocks.entries()) clock.setRunning(isOn && index + 1 === view.turn);
    if (!isOn || humanToMove || this.#busy) return;
    const pause = people ? PAUSE_MS.replying : PAUSE_MS.watching;
    this.#timer = setTimeout(() => this.#change(() => this.#game.playComputer()), pause);
  }

  /**
   * Runs one change of the game at a time. A refused move leaves the draft as it was.
   * @param {() => Promise<unknown>} action
   */
  async #change(action) {
    if (this.#busy) return void this.#waiting.push(action);
    const { composer } = this;
    const { draft } = composer;
    this.#busy = true;
    composer.begin(undefined);
    clearTimeout(this.#timer);
    const outcome = await action().catch(refusal);
    if (isRefusal(outcome)) {
      if (!draft) throw outcome;
      composer.begin(draft);
      composer.refuse(outcome, draft);
    } else {
      await this.prepareTurn();
    }
    this.#busy = false;
    this.#schedule();
    for (const typing of composer.draft ? this.#typedAhead.splice(0) : []) composer.edit(typing);
    this.#onChange();
    const next = this.#waiting.shift();
    if (next) this.#change(next);
  }
}
