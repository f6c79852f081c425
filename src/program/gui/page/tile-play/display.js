// Drawing a table: in play, in review, or at a puzzle.

import { setEnabled, setSentences, setStatus, within } from "../dom.js";
import { holdOff } from "../input.js";
import { describeMaterials } from "../materials/names.js";
import { capitalized, percent } from "../text.js";
import { Board, facesOf } from "./board.js";
import { drawChart } from "./chart.js";
import { arrow } from "./moves.js";
import { drawCandidates, drawMoves, drawUnseen, showChosenPanel } from "./panels.js";
import { drawControls, drawRack, drawSeats } from "./stage.js";
import { turnStatus } from "./status.js";
import { drawVerdicts } from "./verdicts.js";

/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Review } from "./review.js" */
/** @import { Phase } from "./stage.js" */
/** @import { Table } from "./table.js" */

export class Display {
  #table;
  #warnings;
  #board;
  #faces;
  /**
   * The row of the best moves that is pointed at, and the position that it is for.
   * @type {{ index: number, view: object } | undefined}
   */
  #pointed;

  /**
   * @param {Table} table
   * @param {string[]} warnings about the file that its game came from
   */
  constructor(table, warnings) {
    const { variant, view } = table.game;
    this.#table = table;
    this.#warnings = warnings;
    const onPick = (/** @type {string} */ square) => table.mover.composer.edit((draft) => draft.pick(square));
    this.#board = new Board(this.#part("board"), variant, view, onPick);
    this.#faces = facesOf(table.game, variant.showsValues(view));
  }

  /** Takes the screen over from any other table. */
  mount() {
    const { root, game } = this.#table;
    const notes = [describeMaterials(game.materials), ...this.#warnings.map(capitalized)];
    this.#board.mount();
    setSentences(this.#part("rules"), game.variant.describeRules(game.view));
    within(root, ".in-use").textContent = notes.join(". ");
    // What was looked up may have been in another list.
    within(root, "#lookup input").dispatchEvent(new Event("input"));
  }

  draw() {
    const { root, game, play, review, puzzle } = this.#table;
    if (puzzle) this.#drawPuzzle(puzzle);
    else if (review) this.#drawReview(review);
    else this.#drawPlay();
    game.variant.drawOwnParts?.(this.#table);
    showChosenPanel(root);
    drawMoves(this.#part("moves"), game);
    drawUnseen(this.#part("unseen"), puzzle?.game ?? game, play.isCovered);
  }

  stopPointing() {
    this.#pointed = undefined;
  }

  focus() {
    if (this.#table.play.isCovered) this.#part("uncover").focus({ preventScroll: true });
    else this.#board.focus();
  }

  /** @param {string} id */
  #part(id) {
    return within(this.#table.root, `#${id}`);
  }

  /** On a phone the panels lie below the fold, and what is picked in them shows on the board. */
  showStage() {
    const { top, bottom } = this.#part("board").getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) scrollTo(0, 0);
  }

  drawSeats() {
    const { clocks, isCovered } = this.#table.play;
    drawSeats(this.#table.root, this.#table.game, this.#table.game.view, { clocks, hidesRacks: isCovered });
  }

  /**
   * The board, the rack and the buttons, for a game in which a move may be in hand.
   * @param {Game} game
   * @param {Phase} phase
   * @param {Record<string, boolean>} enabled
   */
  #drawMoveInHand({ view, plies, variant, alphabet, viewer, people }, phase, enabled) {
    const { draft, verdict } = this.#table.mover.composer;
    const pointed =
      this.#pointed?.view === view
        ? this.#table.analyst.candidates(view).at(this.#pointed.index)?.move
        : undefined;
    const preview = pointed?.square ? variant.emptyDraft(view, alphabet) : undefined;
    if (pointed) preview?.adopt(pointed);
    this.#board.draw(
      { view, plies, draft: preview ?? draft, tone: preview ? "good" : verdict?.tone },
      this.#faces,
    );
    const rack = people && phase !== "covered" ? view.racks[viewer - 1] : [];
    drawRack(this.#table.root, draft?.rack ?? rack, draft, this.#faces);
    const [mayMove, mayErase] = [draft !== undefined, draft?.isEmpty === false];
    const whileMoving = Object.fromEntries(
      ["hint", "shuffle", "turn", "play"].map((name) => [name, mayMove]),
    );
    drawControls(this.#table.root, phase, { ...whileMoving, erase: mayErase, recall: mayErase, ...enabled });
    const direction = draft?.direction ?? "a";
    this.#part("direction").textContent = direction === "d" ? "Down" : "Across";
    this.#part("direction").dataset.arrow = arrow(direction);
  }

  #drawPlay() {
    const { game, play } = this.#table;
    const { draft, verdict } = play.composer;
    const wasCovered = !this.#part("uncover").parentElement?.hidden;
    this.drawSeats();
    const phase = play.isCovered ? "covered" : game.people ? "play" : "watch";
    const pass = draft !== undefined && !play.hasJustPassed;
    this.#drawMoveInHand(game, phase, { pass, undo: game.canUndo, redo: game.canRedo });
    setStatus(within(this.#table.root, ".status"), verdict ?? turnStatus(game, play));
    this.#part("pause").textContent = play.paused ? "Resume" : "Pause";
    this.#part("uncover").textContent = `Show ${game.name(game.view.turn)}’s tiles`;
    if (play.isCovered && !wasCovered) holdOff(within(this.#table.root, ".handover"));
    if (play.isCovered !== wasCovered) this.focus();
    setEnabled(this.#part("compare"), verdict?.tone === "good");
    this.#drawAnalysis();
  }

  /** A search reorders its moves, so the row that is pointed at may now have another. */
  drawProgress() {
    if (this.#pointed) this.draw();
    else this.#drawAnalysis();
  }

  #drawAnalysis() {
    const { game, play } = this.#table;
    const candidates = play.isCovered ? [] : this.#table.analyst.candidates(game.view);
    const choice = play.isCovered ? undefined : this.#table.analyst.choice(game.view);
    drawChart(this.#part("chart"), game, play.isCovered ? [] : this.#table.analyst.chances());
    this.#drawChance(game.view.turn, candidates.at(0)?.win);
    drawCandidates(
      this.#part("candidates"),
      game,
      { candidates, choice },
      {
        onPick: (move) => {
          this.stopPointing();
          play.composer.suggest(move);
          this.showStage();
        },
        onPoint: (index) => {
          this.#pointed = index === undefined ? undefined : { index, view: game.view };
          this.draw();
        },
      },
    );
  }

  /** @type {(player: number, chance: number | undefined) => void} */
  #drawChance(player, chance) {
    this.#part("chance").textContent =
      chance === undefined ? "" : `${this.#table.game.name(player)} ${percent(chance)}`;
  }

  /** @param {Puzzle} puzzle */
  #drawPuzzle({ game, status }) {
    drawSeats(this.#table.root, this.#table.game, game.view, {});
    this.#drawMoveInHand(game, "puzzle", {});
    setStatus(within(this.#table.root, ".status"), status);
  }

  /** @param {Review} review */
  #drawReview(review) {
    const { root, game } = this.#table;
    const { played, scene, isAtEnd, chances } = review;
    const marked = isAtEnd ? (game.ending?.winner ?? 0) : scene.view.turn;
    drawSeats(root, game, scene.view, { clocks: isAtEnd ? this.#table.play.clocks : [], marked });
    this.#board.draw(scene, this.#faces);
    setStatus(within(root, ".status"), review.status);
    const hasEarlier = played > (isAtEnd ? 0 : 1);
    drawControls(root, "over", {
      first: hasEarlier,
      previous: hasEarlier,
      next: !isAtEnd,
      last: !isAtEnd,
      better: review.better !== undefined,
      branch: !isAtEnd || !game.view.ending,
    });
    this.#part("better").ariaPressed = String(review.showsBetter);
    for (const id of ["worst", "puzzles"])
      setEnabled(this.#part(id), !review.isJudging && review.mistakes.length > 0);
    this.#part("move-note").textContent = review.note;
    const faults = review.judgements.map((judgement) => judgement?.verdict);
    drawChart(this.#part("chart"), game, chances, { played, faults, onPick: (moves) => review.show(moves) });
    this.#drawChance(game.viewer, chances[played]);
    drawVerdicts(this.#part("verdicts"), game, review, (step) => {
      review.show(step);
      this.showStage();
    });
  }
}
