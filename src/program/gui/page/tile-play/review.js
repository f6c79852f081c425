// A finished game, move by move, with the engine's verdict on each.

import { splitTiles } from "../../../client/replies.js";
import { closest } from "../dom.js";
import { percent, unbracketed } from "../text.js";
import { isRefusal, refusal } from "../wgi/engine.js";
import { Game } from "./game.js";
import { located, nameOf } from "./moves.js";
import { HUMAN } from "./record.js";
import { describePly, resultStatus } from "./status.js";
import { describeVerdict } from "./wording.js";

/** @import { Verdict } from "../../../client/replies.js" */
/** @import { Status } from "../dom.js" */
/** @import { Scene } from "./board.js" */
/** @import { Ply } from "./game.js" */
/** @import { Move, View } from "./variant.js" */

/**
 * The chances are the mover's. `loss` is in whole percent, and `better` is set only where that is more than 0.
 * @typedef {{ verdict: Verdict, win: number, bestWin: number, loss: number, better?: Move }} Judgement
 */

/** For each move. A count of nodes gives the same verdicts every time. */
export const NODES = 10_000;
const FAULTS = ["inaccuracy", "mistake", "blunder"];

/** @type {(game: Game, ply: Ply) => Promise<string[]>} */
async function unlistedWords({ variant, engine, alphabet }, ply) {
  const words = (variant.wordsMade?.(ply) ?? []).map((tiles) => alphabet.letterOf(alphabet.write(tiles)));
  const answers = await Promise.all(words.map((word) => engine.check(word).catch(refusal)));
  return words.filter((_, index) => answers[index] === false).map(unbracketed);
}

export class Review {
  /**
   * By the index of the move, as they come. Some moves get none.
   * @type {(Judgement | undefined)[]}
   */
  judgements = [];
  /**
   * By the index of the move, the words that it made and the list lacks.
   * @type {string[][]}
   */
  unlisted = [];
  isJudging = true;
  /** Whether the better move takes the place of the one played. */
  showsBetter = false;
  #game;
  #onChange;
  #unjudged = "The engine does not judge this move.";
  /** The move on show, counted from 1. One past the last is the result. */
  #step;
  /** The game again, with every rack open. */
  #opened;
  /** @type {Game | undefined} */
  #open;

  /**
   * @param {Game} game
   * @param {(reason: string) => void} onDeath
   * @param {() => void} onChange
   */
  constructor(game, onDeath, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    this.#step = game.plies.length + 1;
    const saved = { ...game.saved(), seats: game.seats.map(() => "") };
    this.#opened = Game.open(game.variant, saved, onDeath, "review");
    this.#judge().finally(() => this.close());
  }

  get isAtEnd() {
    return this.#step > this.#game.plies.length;
  }

  /** How many moves are on the board. */
  get played() {
    return Math.min(this.#step, this.#game.plies.length);
  }

  /** The move that the engine prefers to the one on show, if there is one. */
  get better() {
    return this.judgements.at(this.#step - 1)?.better;
  }

  /** The people's moves that gave something away, or if no person played anyone's. The worst is first. */
  get mistakes() {
    const { plies, seats, people } = this.#game;
    const faults = plies.flatMap(({ player }, index) => {
      const { verdict = "", loss = 0, better } = this.judgements.at(index) ?? {};
      const isOwn = !people || seats[player - 1] === HUMAN;
      return isOwn && better && FAULTS.includes(verdict) ? [{ index, loss, better }] : [];
    });
    return faults.sort((a, b) => b.loss - a.loss);
  }

  /**
   * The viewer's chance of winning at the start and after each move. The seats know different tiles, and so
   * disagree: only the viewer's estimates are used, and so a move of the viewer's falls by just its loss.
   */
  get chances() {
    const { viewer, plies, ending } = this.#game;
    const own = (/** @type {number} */ index) =>
      plies[index]?.player === viewer ? this.judgements[index] : undefined;
    /** @param {number} played */
    const chance = (played) => {
      const last = own(played - 1);
      return last ? Math.min(last.win, last.bestWin) : own(played)?.bestWin;
    };
    const result = ending?.winner ? Number(ending.winner === viewer) : 0.5;
    // Only a game that was played out has a result that its last move led to.
    return [
      ...plies.map((_, played) => chance(played)),
      this.#game.view.ending ? result : chance(plies.length),
    ];
  }

  /**
   * The racks are those from which the move on show was chosen.
   * @returns {Scene}
   */
  get scene() {
    const { plies, view, variant, alphabet } = this.#open ?? this.#game;
    if (this.isAtEnd) return { view: this.#withKnownRacks(view, []), plies };
    const index = this.#step - 1;
    const { after, annotations } = plies[index];
    const before = this.#withKnownRacks(plies[index].before, annotations);
    if (!this.showsBetter || !this.better) {
      return {
        view: { ...before, board: after.board, scores: after.scores },
        plies: plies.slice(0, index + 1),
      };
    }
    const draft = this.better.square ? variant.emptyDraft(before, alphabet) : undefined;
    draft?.adopt(this.better);
    return { view: before, plies: plies.slice(0, index), draft, tone: "good" };
  }

  /** The position from which the move on show was chosen. */
  get positionBefore() {
    const game = this.#game;
    return (game.people > 1 ? game : (this.#open ?? game)).plies[this.played - 1].before;
  }

  /** What the word list and the game's file say of the move on show. */
  get note() {
    const words = this.unlisted[this.#step - 1]?.join(", ");
    const lines = [words && `* Not in the word list: ${words}`, this.#game.noteAfter(this.played)];
    return lines.filter(Boolean).join("\n");
  }

  /** @returns {Status} */
  get status() {
    if (this.isAtEnd) return resultStatus(this.#game);
    const text = `${this.#step}. ${describePly(this.#game, this.#game.plies[this.#step - 1])}`;
    const judgement = this.judgements.at(this.#step - 1);
    if (!judgement)
      return { text: `${text}.`, note: this.isJudging ? "The verdict is on its way…" : this.#unjudged };
    const { verdict, better, win, bestWin } = judgement;
    const name = better?.square ? better.word : `To ${better && nameOf(better)}`;
    const note = better
      ? `${name} wins ${percent(bestWin)} of games, against ${percent(win)}.`
      : `It wins ${percent(win)} of games.`;
    return { text: `${text}: ${describeVerdict(verdict)}.`, note };
  }

  /** @param {number} step */
  show(step) {
    this.#step = Math.min(Math.max(1, step), this.#game.plies.length + 1);
    this.#onChange();
  }

  /** @param {number} steps */
  move(steps) {
    this.show(this.#step + steps);
  }

  toggleBetter() {
    this.showsBetter = !this.showsBetter;
    this.#onChange();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  actionFor(event) {
    if (event.key === "?") return () => this.toggleBetter();
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    return steps && !closest(event, "input, #traffic") ? () => this.move(steps) : undefined;
  }

  close() {
    this.#opened.then((game) => game.close());
  }

  /**
   * In a game that was played elsewhere, the engine fills the racks up with tiles that nobody held.
   * @type {(view: View, annotations: string[]) => View}
   */
  #withKnownRacks(view, annotations) {
    const isRack = (/** @type {string} */ line) => line.startsWith("rack ");
    if (!this.#game.plies.some((ply) => ply.annotations.some(isRack))) return view;
    const stated = annotations.findLast((line) => /^rack [^-\s]+$/.test(line))?.slice("rack ".length) ?? "";
    const known = splitTiles(stated).map(unbracketed);
    const racks = view.racks.map((rack, seat) =>
      rack.map((_, slot) => (seat + 1 === view.turn && known[slot]) || ""),
    );
    return { ...view, racks };
  }

  async #judge() {
    const open = await this.#opened;
    this.#open = open;
    this.unlisted = await Promise.all(open.plies.map((ply) => unlistedWords(open, ply)));
    this.#onChange();
    const review = open.engine.review({ nodes: NODES }, ({ ply, verdict, played, best }) => {
      const loss =
        verdict === "best" ? 0 : Math.max(0, Math.round(best.win * 100) - Math.round(played.win * 100));
      const better = loss > 0 ? located(open.variant, best.move) : undefined;
      const bestWin = verdict === "best" ? played.win : best.win;
      this.judgements[ply - 1] = { verdict, win: played.win, bestWin, loss, better };
      this.#onChange();
    });
    if (isRefusal(await review.catch(refusal)))
      this.#unjudged = "The engine cannot judge the moves of this game.";
    this.isJudging = false;
    this.#onChange();
  }
}
