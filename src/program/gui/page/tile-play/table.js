// One game on the screen: in play, and then in review.

import { setEnabled, setSentences, setStatus, within } from "../dom.js";
import { holdOff } from "../input.js";
import { describeMaterials } from "../materials/names.js";
import { isMaterial, materialsOf, otherReadings, settingsOf } from "../materials/setup.js";
import { percent } from "../text.js";
import { isRefusal, refusal } from "../wgi/engine.js";
import { Analyst } from "./analyst.js";
import { Board, facesOf } from "./board.js";
import { drawChart } from "./chart.js";
import { Game } from "./game.js";
import { arrow } from "./moves.js";
import {
  choosePanel,
  chosenPanel,
  drawCandidates,
  drawMoves,
  drawUnseen,
  showChosenPanel,
} from "./panels.js";
import { Play } from "./play.js";
import { Puzzle } from "./puzzle.js";
import { Review } from "./review.js";
import { drawControls, drawRack, drawSeats } from "./stage.js";
import { resultStatus, turnStatus } from "./status.js";
import { drawVerdicts } from "./verdicts.js";

/** @import { TableEvents } from "../screen.js" */
/** @import { Summary } from "../storage/games.js" */
/** @import { Saved } from "./record.js" */
/** @import { Move, Variant } from "./variant.js" */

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
  #board;
  #faces;
  #analyst;
  #visible = false;
  #puzzlesSet = 0;
  /**
   * The best move that is pointed at, and the position that it is for.
   * @type {{ move: Move, view: object } | undefined}
   */
  #pointed;

  /** @type {(variant: Variant, root: HTMLElement, saved: Saved, events: TableEvents) => Promise<Table>} */
  static async open(variant, root, saved, events) {
    const table = new Table(root, await openGame(variant, saved, events.onDeath), saved, events);
    await table.play.prepareTurn();
    if (saved.isStudy) choosePanel(root, "analysis");
    return table;
  }

  /**
   * @param {HTMLElement} root the screen
   * @param {Game} game
   * @param {Saved} saved
   * @param {TableEvents} events
   */
  constructor(root, game, saved, events) {
    const { variant, view } = game;
    this.root = root;
    this.game = game;
    this.#events = events;
    const onTick = () => {
      events.onChange();
      this.#drawSeats();
    };
    this.play = new Play(game, saved, { onChange: () => this.refresh(), onTick });
    const onPick = (/** @type {string} */ square) => this.mover.composer.edit((draft) => draft.pick(square));
    this.#board = new Board(this.#part("board"), variant, view, onPick);
    this.#faces = facesOf(game, variant.showsValues(view));
    this.#analyst = new Analyst(
      game,
      events.onDeath,
      () => this.#visible && !this.review && this.#drawAnalysis(),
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
    return review && game.plies.length > 0 && !(review.isAtEnd && game.stop)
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
    const started = game.canUndo || game.canRedo || game.isStudy ? "unfinished" : "new";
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
    if (move) this.#analyst.compare(move);
  }

  showWorst() {
    const worst = this.review?.mistakes.at(0);
    if (worst) this.review?.show(worst.index + 1);
    this.#showStage();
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
    this.#showStage();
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
    this.#analyst.close();
    this.review?.close();
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    const { variant, view, materials } = this.game;
    this.#visible = visible;
    this.play.setRunning(visible);
    if (visible) {
      this.#board.mount();
      setSentences(this.#part("rules"), variant.describeRules(view));
      within(this.root, ".in-use").textContent = describeMaterials(materials);
    }
    this.refresh();
  }

  focus() {
    if (this.play.isCovered) this.#part("uncover").focus({ preventScroll: true });
    else this.#board.focus();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = (this.puzzle ?? this.review ?? this.play).actionFor(event);
    if (!action) return;
    event.preventDefault();
    this.focus();
    action();
  }

  refresh() {
    const { root, game } = this;
    const { isCovered } = this.play;
    this.#events.onChange();
    this.#analyst.setActive(this.#visible && !game.ending && !isCovered && chosenPanel(root) === "analysis");
    if (!this.#visible) return;
    if (game.ending && !this.review) this.#startReview();
    if (this.puzzle) this.#drawPuzzle(this.puzzle);
    else if (this.review) this.#drawReview(this.review);
    else this.#drawPlay();
    game.variant.drawOwnParts?.(this);
    showChosenPanel(root);
    drawMoves(this.#part("moves"), game);
    drawUnseen(this.#part("unseen"), this.puzzle?.game ?? game, isCovered);
  }

  /** @param {string} id */
  #part(id) {
    return within(this.root, `#${id}`);
  }

  /** On a phone the panels lie below the fold, and what is picked in them shows on the board. */
  #showStage() {
    const { top, bottom } = this.#part("board").getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) scrollTo(0, 0);
  }

  #startReview() {
    this.#analyst.close();
    this.review = new Review(this.game, this.#events.onDeath, () => this.refresh());
    holdOff(within(this.root, ".controls"));
    choosePanel(this.root, "analysis");
    scrollTo(0, 0);
  }

  #drawSeats() {
    const { clocks, isCovered } = this.play;
    drawSeats(this.root, this.game, this.game.view, { clocks, hidesRacks: isCovered });
  }

  /**
   * The board, the rack and the buttons, for a game in which a move may be in hand.
   * @param {Game} game
   * @param {import("./stage.js").Phase} phase
   * @param {Record<string, boolean>} enabled
   */
  #drawMoveInHand({ view, plies, variant, alphabet, viewer, people }, phase, enabled) {
    const { draft, verdict } = this.mover.composer;
    const pointed =
      this.#pointed?.view === view && this.#pointed.move.square ? this.#pointed.move : undefined;
    const preview = pointed && variant.emptyDraft(view, alphabet);
    if (pointed) preview?.adopt(pointed);
    this.#board.draw(
      { view, plies, draft: preview ?? draft, tone: preview ? "good" : verdict?.tone },
      this.#faces,
    );
    const rack = people && phase !== "covered" ? view.racks[viewer - 1] : [];
    drawRack(this.root, draft?.rack ?? rack, draft, this.#faces);
    const [mayMove, mayErase] = [draft !== undefined, draft?.isEmpty === false];
    const whileMoving = Object.fromEntries(
      ["hint", "shuffle", "turn", "play"].map((name) => [name, mayMove]),
    );
    drawControls(this.root, phase, { ...whileMoving, erase: mayErase, recall: mayErase, ...enabled });
    const direction = draft?.direction ?? "a";
    this.#part("direction").textContent = direction === "d" ? "Down" : "Across";
    this.#part("direction").dataset.arrow = arrow(direction);
  }

  #drawPlay() {
    const { game, play } = this;
    const { draft, verdict } = play.composer;
    const wasCovered = !this.#part("uncover").parentElement?.hidden;
    this.#drawSeats();
    const phase = play.isCovered ? "covered" : game.people ? "play" : "watch";
    const pass = draft !== undefined && !play.hasJustPassed;
    this.#drawMoveInHand(game, phase, { pass, undo: game.canUndo, redo: game.canRedo });
    setStatus(within(this.root, ".status"), verdict ?? turnStatus(game, play));
    this.#part("pause").textContent = play.paused ? "Resume" : "Pause";
    this.#part("uncover").textContent = `Show ${game.name(game.view.turn)}’s tiles`;
    if (play.isCovered && !wasCovered) holdOff(within(this.root, ".handover"));
    if (play.isCovered !== wasCovered) this.focus();
    setEnabled(this.#part("compare"), verdict?.tone === "good");
    this.#drawAnalysis();
  }

  #drawAnalysis() {
    const { game, play } = this;
    const candidates = play.isCovered ? [] : this.#analyst.candidates(game.view);
    drawChart(this.#part("chart"), game, play.isCovered ? [] : this.#analyst.chances());
    this.#drawChance(game.view.turn, candidates.at(0)?.win);
    drawCandidates(this.#part("candidates"), game, candidates, {
      onPick: (move) => {
        this.#pointed = undefined;
        play.composer.suggest(move);
        this.#showStage();
      },
      onPoint: (move) => {
        this.#pointed = move && { move, view: game.view };
        this.refresh();
      },
    });
  }

  /** @type {(player: number, chance: number | undefined) => void} */
  #drawChance(player, chance) {
    this.#part("chance").textContent =
      chance === undefined ? "" : `${this.game.name(player)} ${percent(chance)}`;
  }

  /** @param {Puzzle} puzzle */
  #drawPuzzle({ game, status }) {
    drawSeats(this.root, this.game, game.view, {});
    this.#drawMoveInHand(game, "puzzle", {});
    setStatus(within(this.root, ".status"), status);
  }

  /** @param {Review} review */
  #drawReview(review) {
    const { root, game } = this;
    const { played, scene, isAtEnd, chances } = review;
    const marked = isAtEnd ? (game.ending?.winner ?? 0) : scene.view.turn;
    drawSeats(root, game, scene.view, { clocks: isAtEnd ? this.play.clocks : [], marked });
    this.#board.draw(scene, this.#faces);
    setStatus(within(root, ".status"), review.status);
    const hasEarlier = played > (isAtEnd ? 0 : 1);
    drawControls(root, "over", {
      first: hasEarlier,
      previous: hasEarlier,
      next: !isAtEnd,
      last: !isAtEnd,
      better: review.better !== undefined,
      branch: !isAtEnd || game.stop !== undefined,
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
      this.#showStage();
    });
  }
}
