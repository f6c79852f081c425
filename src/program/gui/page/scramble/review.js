// A finished game, move by move, with the engine's verdict on each.

import { closest } from "../dom.js";
import { percent } from "../text.js";
import { Engine, Refusal, refusal } from "../wgi/engine.js";
import { Draft } from "./draft.js";
import { isMove } from "./record.js";
import { replay } from "./replay.js";
import { parseJudgement, parseView } from "./replies.js";
import { describePly, resultStatus } from "./status.js";
import { describeVerdict } from "./wording.js";

/** @import { Status } from "../dom.js" */
/** @import { Alphabet } from "./alphabet.js" */
/** @import { Scene } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Judgement, View } from "./replies.js" */

/** For each move. A count of nodes gives the same verdicts every time. */
const LIMIT = "nodes 10000";

export class Review {
  /**
   * One for each move, as they come.
   * @type {Judgement[]}
   */
  judgements = [];
  /** Whether the better move takes the place of the one played. */
  showsBetter = false;
  #game;
  #alphabet;
  #engine;
  #onChange;
  #pending = "The verdict is on its way…";
  /** The move on show, counted from 1. One past the last is the result. */
  #step;
  /**
   * Each position, with both racks.
   * @type {View[]}
   */
  #views = [];

  /**
   * @param {Game} game
   * @param {Alphabet} alphabet
   * @param {(reason: string) => void} onDeath
   * @param {() => void} onChange
   */
  constructor(game, alphabet, onDeath, onChange) {
    this.#game = game;
    this.#alphabet = alphabet;
    this.#onChange = onChange;
    this.#step = game.plies.length + 1;
    this.#engine = new Engine("review", onDeath);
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
    const judgement = this.judgements.at(this.#step - 1);
    return judgement && judgement.verdict !== "best" ? judgement.best : undefined;
  }

  /** The viewer's chance of winning at the start and after each move. */
  get chances() {
    const { viewer, plies, view } = this.#game;
    /** @type {(win: number | undefined, index: number) => number | undefined} */
    const viewers = (win, index) => (win === undefined || plies[index].player === viewer ? win : 1 - win);
    const after = plies.map((_, index) => viewers(this.judgements.at(index)?.win, index));
    const winner = view.ending?.winner;
    return [
      viewers(this.judgements.at(0)?.bestWin, 0),
      ...after.slice(0, -1),
      winner ? Number(winner === viewer) : 0.5,
    ];
  }

  /**
   * The racks are those from which the move on show was chosen.
   * @returns {Scene}
   */
  get scene() {
    const { plies, view } = this.#game;
    if (this.isAtEnd) return { view: this.#views.at(plies.length) ?? view, plies };
    const index = this.#step - 1;
    const before = this.#views.at(index) ?? plies[index].before;
    if (!this.showsBetter || !this.better) {
      const { board, scores } = plies[index].after;
      return { view: { ...before, board, scores }, plies: plies.slice(0, index + 1) };
    }
    const draft = this.better.square ? new Draft(before, this.#alphabet) : undefined;
    draft?.adopt(this.better);
    return { view: before, plies: plies.slice(0, index), draft, tone: "good" };
  }

  /** @returns {Status} */
  get status() {
    if (this.isAtEnd) return resultStatus(this.#game);
    const text = `${this.#step}. ${describePly(this.#game, this.#game.plies[this.#step - 1])}`;
    const judgement = this.judgements.at(this.#step - 1);
    if (!judgement) return { text: `${text}.`, note: this.#pending };
    const { verdict, best, win, bestWin } = judgement;
    const better = `${best.square ? best.word : "A pass"} wins ${percent(bestWin)} of games, against ${percent(win)}.`;
    const note = this.better ? better : `It wins ${percent(win)} of games.`;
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
    this.#engine.close();
  }

  async #judge() {
    const engine = this.#engine;
    const saved = this.#game.saved();
    await replay(engine, this.#game.saved(0), false);
    const look = async () => this.#views.push(parseView(await engine.send("state")));
    await look();
    for (const move of saved.commands.filter(isMove)) {
      await engine.send(move);
      await look();
    }
    this.#onChange();
    /** @param {string} line */
    const onData = (line) => {
      if (!line.startsWith("review ")) return;
      this.judgements.push(parseJudgement(line));
      this.#onChange();
    };
    const reply = await engine.send(`review ${LIMIT}`, { onData }).catch(refusal);
    if (reply instanceof Refusal) this.#pending = "This engine cannot judge moves.";
    this.#onChange();
  }
}
