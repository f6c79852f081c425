// A position in which a mistake was made, to find a better move in.

import { percent } from "../text.js";
import { isRefusal, refusal } from "../wgi/engine.js";
import { Composer } from "./composer.js";
import { Game } from "./game.js";
import { nameOf } from "./moves.js";
import { HUMAN } from "./record.js";
import { NODES } from "./review.js";

/** @import { Status } from "../dom.js" */
/** @import { Move } from "./variant.js" */

/** @typedef {{ index: number, better: Move }} Mistake */

/** A move that gives away less chance of winning than this solves the puzzle too. */
const TOLERANCE = 0.02;

export class Puzzle {
  #answer;
  #task;

  /**
   * @param {Game} finished
   * @param {Mistake[]} mistakes
   * @param {number} at which of them
   * @param {{ onDeath: (reason: string) => void, onChange: () => void }} listeners
   */
  static async open(finished, mistakes, at, { onDeath, onChange }) {
    const { index, better } = mistakes[at];
    const { player, move } = finished.plies[index];
    const seats = finished.seats.map((_, seat) => (seat + 1 === player ? HUMAN : ""));
    const game = await Game.open(finished.variant, { ...finished.before(index), seats }, onDeath, "puzzle");
    await game.engine.setOption("MultiPV", 2);
    const text = `Puzzle ${at + 1} of ${mistakes.length}: find a better move than ${move.square ? "" : "to "}${nameOf(move)}.`;
    const puzzle = new Puzzle(game, better, { text }, onChange);
    puzzle.composer.begin(await game.variant.startDraft(game));
    return puzzle;
  }

  /**
   * @param {Game} game
   * @param {Move} answer
   * @param {Status} task
   * @param {() => void} onChange
   */
  constructor(game, answer, task, onChange) {
    this.game = game;
    this.#answer = answer;
    this.#task = task;
    this.composer = new Composer(game, onChange);
  }

  get status() {
    return this.composer.verdict ?? this.#task;
  }

  async submit() {
    const { composer } = this;
    const [move, { draft }] = [composer.finished(), composer];
    if (!move || !draft) return;
    const { word } = draft;
    if (move === this.#answer.text)
      return composer.say({ word, text: "is the best move. Solved!", tone: "good" });
    composer.say({ word, text: "is being weighed…" });
    /** @type {Map<boolean, number>} */
    const wins = new Map();
    const limits = { nodes: NODES, searchmoves: [this.#answer, move] };
    const search = this.game.engine.go(limits, (info) =>
      wins.set(info.move.text === this.#answer.text, info.win),
    );
    const outcome = await search.catch(refusal);
    if (draft.isEmpty || draft.move !== move) return;
    if (isRefusal(outcome)) return composer.refuse(outcome, draft);
    const best = wins.get(true) ?? 0;
    const own = wins.get(false) ?? best;
    if (best - own < TOLERANCE)
      composer.say({ word, text: "is as good as the best move. Solved!", tone: "good" });
    else
      composer.say({
        word,
        text: `wins ${percent(own)} of games, and the best move ${percent(best)}.`,
        tone: "bad",
      });
  }

  showAnswer() {
    this.composer.suggest(this.#answer);
  }

  /** @param {KeyboardEvent} event */
  actionFor(event) {
    return event.key === "?" ? () => this.showAnswer() : this.composer.actionFor(event, () => this.submit());
  }
}
