// One game on the screen: in play, and then in review.

import { byId, setSentences, setStatus, within } from "../dom.js";
import { holdOff } from "../input.js";
import { describeMaterials } from "../materials/names.js";
import { settingsOf } from "../materials/setup.js";
import { after } from "../wgi/replies.js";
import { Analyst } from "./analyst.js";
import { Board } from "./board.js";
import { drawChart } from "./chart.js";
import { Game } from "./game.js";
import { chosenPanel, drawCandidates, drawMoves, drawUnseen, showChosenPanel } from "./panels.js";
import { Play } from "./play.js";
import { withStems } from "./record.js";
import { Review } from "./review.js";
import { arrow } from "./squares.js";
import { drawControls, drawRack, drawSeats } from "./stage.js";
import { resultStatus, turnStatus } from "./status.js";
import { drawVerdicts } from "./verdicts.js";
import { describeRules } from "./wording.js";

/** @import { TableEvents } from "../screen.js" */
/** @import { Summary } from "../storage/games.js" */
/** @import { Saved } from "./record.js" */
/** @import { Tiles } from "./replies.js" */

export class Table {
  /**
   * Set once the game is over.
   * @type {Review | undefined}
   */
  review;
  #game;
  #events;
  #board;
  #analyst;
  #visible = false;

  /** @type {(saved: Saved, events: TableEvents) => Promise<Table>} */
  static async open(saved, events) {
    const game = await Game.open(saved, events.onDeath).catch((error) => {
      const older = saved.lineNumbers && withStems(saved);
      if (!older) throw error;
      return Game.open(older, events.onDeath);
    });
    const table = new Table(game, await game.tiles(), saved.paused ?? false, events);
    await table.play.prepareTurn();
    return table;
  }

  /**
   * @param {Game} game
   * @param {Tiles} tiles
   * @param {boolean} paused
   * @param {TableEvents} events
   */
  constructor(game, tiles, paused, events) {
    this.#game = game;
    this.#events = events;
    this.play = new Play(game, tiles, paused, () => this.refresh());
    this.#board = new Board(game.view.board, (square) => this.play.edit((draft) => draft.pick(square)));
    this.#analyst = new Analyst(
      game,
      events.onDeath,
      () => this.#visible && !this.review && this.#drawAnalysis(),
    );
  }

  /** @returns {Saved} */
  saved() {
    return { ...this.#game.saved(), paused: this.play.paused };
  }

  /** @returns {Summary} */
  summary() {
    const game = this.#game;
    const started = game.canUndo || game.canRedo ? "unfinished" : "new";
    const title = `${game.name(1)} v ${game.name(2)}`;
    return { progress: game.view.ending ? "finished" : started, title, result: resultStatus(game).text };
  }

  /** @returns {Saved} */
  rematch() {
    const { seats, materials, view } = this.#game;
    return { seats, commands: [...settingsOf(materials), `newgame ${view.rules} seed random`] };
  }

  /** The game as it stood before the move under review. */
  branch() {
    return { ...this.#game.saved(Math.max(0, (this.review?.played ?? 0) - 1)), undone: [] };
  }

  close() {
    this.setVisible(false);
    this.#game.close();
    this.#analyst.close();
    this.review?.close();
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    this.#visible = visible;
    this.play.setRunning(visible);
    if (visible) {
      this.#board.mount();
      setSentences(byId("rules"), describeRules(this.#game.view));
      within(byId("scramble-table"), ".in-use").textContent = describeMaterials(this.#game.materials);
    }
    this.refresh();
  }

  focus() {
    this.#board.focus();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = (this.review ?? this.play).actionFor(event);
    if (!action) return;
    event.preventDefault();
    this.focus();
    action();
  }

  refresh() {
    this.#events.onChange();
    const { ending } = this.#game.view;
    this.#analyst.setActive(this.#visible && !ending && chosenPanel() === "analysis");
    if (!this.#visible) return;
    if (ending && !this.review) this.#startReview();
    if (this.review) this.#drawReview(this.review);
    else this.#drawPlay();
    showChosenPanel();
    drawMoves(this.#game);
    drawUnseen(this.#game, this.play.tiles);
  }

  #startReview() {
    this.#analyst.close();
    this.review = new Review(this.#game, this.play.alphabet, this.#events.onDeath, () => this.refresh());
    holdOff(within(byId("scramble-table"), ".controls"));
    within(byId("panel-tabs"), "[value=analysis]").click();
  }

  /** @param {string} tile */
  #smallNumber = (tile) =>
    after("scoring", this.#game.view.rules) === "values"
      ? String(this.play.tiles.get(tile)?.value ?? "")
      : "";

  #drawPlay() {
    const game = this.#game;
    const { draft, verdict, paused } = this.play;
    const direction = draft?.direction ?? "a";
    drawSeats(game, game.view);
    this.#board.draw({ view: game.view, plies: game.plies, draft, tone: verdict?.tone }, this.#smallNumber);
    setStatus(byId("scramble-status"), verdict ?? turnStatus(game, draft, paused));
    const rack = draft?.rack ?? game.view.racks[game.human - 1] ?? [];
    drawRack(rack, draft, this.#smallNumber, (slot) => this.play.edit((it) => it.toggleSlot(slot)));
    const mayMove = draft !== undefined;
    drawControls(game.human ? "play" : "watch", {
      ...Object.fromEntries(["pass", "hint", "shuffle", "turn", "play"].map((action) => [action, mayMove])),
      undo: game.canUndo,
      redo: game.canRedo,
      erase: Boolean(draft?.tiles.length),
    });
    byId("direction").textContent = direction === "d" ? "Down" : "Across";
    byId("direction").dataset.arrow = arrow(direction);
    byId("pause").textContent = paused ? "Resume" : "Pause";
    this.#drawAnalysis();
  }

  #drawAnalysis() {
    drawChart(this.#game, this.#analyst.chances());
    drawCandidates(this.#game, this.#analyst.candidates(this.#game.view), (move) => this.play.suggest(move));
  }

  /** @param {Review} review */
  #drawReview(review) {
    const { played, scene, isAtEnd } = review;
    drawSeats(this.#game, scene.view);
    this.#board.draw(scene, this.#smallNumber);
    setStatus(byId("scramble-status"), review.status);
    drawControls("over", {
      first: played > 1 || isAtEnd,
      previous: played > 1 || isAtEnd,
      next: !isAtEnd,
      last: !isAtEnd,
      better: review.better !== undefined,
      branch: !isAtEnd,
    });
    byId("better").ariaPressed = String(review.showsBetter);
    drawChart(this.#game, review.chances, { played, onPick: (moves) => review.show(moves) });
    drawVerdicts(this.#game, review);
  }
}
