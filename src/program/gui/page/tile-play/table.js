// One game on the screen: in play, and then in review.

import { within } from "../dom.js";
import { holdOff } from "../input.js";
import { isMaterial, materialsOf, otherReadings, settingsOf } from "../materials/setup.js";
import { isRefusal, refusal } from "../wgi/engine.js";
import { Analyst } from "./analyst.js";
import { Display } from "./display.js";
import { Game } from "./game.js";
import { choosePanel, chosenPanel } from "./panels.js";
import { Play } from "./play.js";
import { Puzzle } from "./puzzle.js";
import { Review } from "./review.js";
import { resultStatus } from "./status.js";

/** @import { TableEvents } from "../screen.js" */
/** @import { Summary } from "../storage/games.js" */
/** @import { Saved } from "./record.js" */
/** @import { Variant } from "./variant.js" */

/**
 * A file's moves may need another reading of the word list or tiles that it names.
 * @type {(variant: Variant, saved: Saved, onDeath: (reason: string) => void) => Promise<Game>}
 */
async function openGame(variant, saved, onDeath) {
  const game = await Game.open(variant, saved, onDeath).catch(refusal);
  if (!isRefusal(game)) return game;
  for (const materials of saved.lineNumbers ? otherReadings(materialsOf(saved.commands)) : []) {
    const commands = [...settingsOf(materials), ...saved.commands.filter((line) => !isMaterial(line))];
    const other = await Game.open(variant, { ...saved, commands }, onDeath).catch(refusal);
    if (!isRefusal(other)) return other;
  }
  throw game;
}

export class Table {
  /**
   * Set once the game is over.
   * @type {Review | undefined}
   */
  review;
  /** @type {Puzzle | undefined} */
  puzzle;
  #events;
  #display;
  #visible = false;
  #puzzlesSet = 0;
  /** The player's choice of panel, once the table has turned to the analysis by itself. */
  #earlierPanel = "";

  /** @type {(variant: Variant, root: HTMLElement, saved: Saved, events: TableEvents) => Promise<Table>} */
  static async open(variant, root, saved, events) {
    const table = new Table(root, await openGame(variant, saved, events.onDeath), saved, events);
    await table.play.prepareTurn();
    return table;
  }

  /**
   * @param {HTMLElement} root the screen
   * @param {Game} game
   * @param {Saved} saved
   * @param {TableEvents} events
   */
  constructor(root, game, saved, events) {
    this.root = root;
    this.game = game;
    this.#events = events;
    const onTick = () => {
      events.onChange();
      this.#display.drawSeats();
    };
    this.play = new Play(game, saved, { onChange: () => this.refresh(), onTick });
    this.#display = new Display(this, saved.warnings ?? []);
    this.analyst = new Analyst(
      game,
      events.onDeath,
      () => this.#visible && !this.review && this.#display.drawProgress(),
    );
  }

  /** Whatever takes the move in hand. */
  get mover() {
    return this.puzzle ?? this.play;
  }

  /** The position on show, or in a review the one from which the move on show was chosen. */
  get position() {
    const { game, review, puzzle } = this;
    if (puzzle) return puzzle.game.view;
    return review && game.plies.length > 0 && !(review.isAtEnd && !game.view.ending)
      ? review.positionBefore
      : game.view;
  }

  /** @returns {Saved} */
  saved() {
    const { paused, clocks } = this.play;
    return {
      ...this.game.saved(),
      paused,
      ...(clocks.length > 0 && { clocks: clocks.map((it) => it.saved()) }),
    };
  }

  /** @returns {Summary} */
  summary() {
    const { game } = this;
    const started = game.canUndo || game.canRedo || (game.isStudy && game.isSetUp) ? "unfinished" : "new";
    const names = game.seats.map((_, index) => game.name(index + 1)).join(" v ");
    const title = game.isStudy ? `Study: ${names}` : names;
    return { progress: game.ending ? "finished" : started, title, result: resultStatus(game).text };
  }

  /** @returns {Saved} */
  rematch() {
    const { seats, materials, view } = this.game;
    const clocks = this.play.clocks.map((clock) => ({ ...clock.saved(), elapsed: 0 }));
    return { seats, clocks, commands: [...settingsOf(materials), `newgame ${view.rules} seed random`] };
  }

  /** The game as it stood before the move under review, or where it broke off. */
  branch() {
    const { played = 0, isAtEnd = false } = this.review ?? {};
    return this.game.before(isAtEnd ? played : played - 1);
  }

  compare() {
    const move = this.play.composer.finished();
    if (move) this.analyst.compare(move);
  }

  showWorst() {
    const worst = this.review?.mistakes.at(0);
    if (worst) this.review?.show(worst.index + 1);
    this.#display.showStage();
  }

  /** Sets the next of the review's mistakes as a puzzle. After the last, the review comes back. */
  async nextPuzzle() {
    const mistakes = this.review?.mistakes ?? [];
    if (this.#puzzlesSet >= mistakes.length) return this.leavePuzzles();
    const listeners = { onDeath: this.#events.onDeath, onChange: () => this.refresh() };
    const at = this.#puzzlesSet++;
    const puzzle = await Puzzle.open(this.game, mistakes, at, listeners);
    if (this.#puzzlesSet !== at + 1) return puzzle.game.close();
    this.puzzle?.game.close();
    this.puzzle = puzzle;
    this.refresh();
    this.#display.showStage();
    this.focus();
  }

  leavePuzzles() {
    this.puzzle?.game.close();
    [this.puzzle, this.#puzzlesSet] = [undefined, 0];
    this.refresh();
  }

  close() {
    this.setVisible(false);
    this.leavePuzzles();
    this.game.close();
    this.analyst.close();
    this.review?.close();
    // Or the next game would give its best moves away unasked.
    if (this.#earlierPanel && chosenPanel(this.root) === "analysis")
      choosePanel(this.root, this.#earlierPanel);
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    this.#visible = visible;
    this.play.setRunning(visible);
    if (visible) this.#display.mount();
    if (visible && this.game.isStudy && !this.#earlierPanel) this.#turnToAnalysis();
    this.refresh();
  }

  focus() {
    this.#display.focus();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = (this.puzzle ?? this.review ?? this.play).actionFor(event);
    if (!action) return;
    event.preventDefault();
    this.#display.stopPointing();
    this.focus();
    action();
  }

  refresh() {
    const { root, game } = this;
    const { isCovered } = this.play;
    this.#events.onChange();
    this.analyst.setActive(this.#visible && !game.ending && !isCovered && chosenPanel(root) === "analysis");
    if (!this.#visible) return;
    if (game.ending && !this.review) this.#startReview();
    this.#display.draw();
  }

  #startReview() {
    this.analyst.close();
    this.review = new Review(this.game, this.#events.onDeath, () => this.refresh());
    holdOff(within(this.root, ".controls"));
    this.#turnToAnalysis();
    scrollTo(0, 0);
  }

  #turnToAnalysis() {
    this.#earlierPanel ||= chosenPanel(this.root) ?? "";
    choosePanel(this.root, "analysis");
  }
}
