// The move in hand: the keys that edit it, and what the engine says that it is worth.

import { closest } from "../dom.js";
import { plural, unbracketed } from "../text.js";
import { isRefusal, refusal } from "../wgi/engine.js";
import { describeChoice } from "./status.js";
import { explainRefusal } from "./wording.js";

/** @import { CommandError } from "../../../client/errors.js" */
/** @import { Status } from "../dom.js" */
/** @import { Game } from "./game.js" */
/** @import { Draft, Move } from "./variant.js" */

/** @type {Record<string, number[]>} */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Whether more letters could mend a move: not if the fault is in another word that it makes.
 * @type {(refused: CommandError, word: string) => boolean}
 */
const isUnfinished = ({ code, message }, word) =>
  code === "too-short" ||
  (code === "not-a-word" && unbracketed(message).toUpperCase().includes(word.toUpperCase()));

export class Composer {
  /**
   * Set only while a person may move.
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
  /** Counts the edits, so that an answer about an earlier draft is known for one. */
  #edits = 0;

  /**
   * @param {Game} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
  }

  /** @param {Draft | undefined} draft */
  begin(draft) {
    [this.draft, this.verdict] = [draft, undefined];
    this.#edits++;
  }

  /** @param {Status | undefined} verdict */
  say(verdict) {
    this.verdict = verdict;
    this.#onChange();
  }

  /**
   * Changes the draft, and asks the engine what it is worth.
   * @param {(draft: Draft) => void} change
   */
  async edit(change) {
    const { draft } = this;
    if (!draft) return;
    const edit = ++this.#edits;
    change(draft);
    if (draft.isEmpty) return this.say(undefined);
    if (draft.fault) return this.say({ text: draft.fault });
    this.#onChange();

    const { move, word } = draft;
    const points = await this.#game.engine.tryMove(move).catch(refusal);
    if (edit !== this.#edits) return;
    if (!isRefusal(points)) {
      const text = draft.laid.size > 0 ? `scores ${plural(points, "point")}` : "will be exchanged";
      this.say({ word, text, tone: "good" });
    } else if (isUnfinished(points, word)) {
      this.say({ word, text: "is not a word yet" });
    } else {
      this.refuse(points, draft);
    }
  }

  /** The draft's move, or else nothing, having said what it lacks. */
  finished() {
    const { draft } = this;
    if (draft?.isEmpty) this.say({ text: "First type a word, or pick its tiles." });
    else if (draft?.fault) this.say({ text: draft.fault, tone: "bad" });
    else {
      // What the move scores may still be on its way, and must not replace the answer to playing it.
      this.#edits++;
      return draft?.move;
    }
    return undefined;
  }

  /** @type {(refused: CommandError, draft: Draft) => void} */
  refuse(refused, { word, lacking }) {
    const { variant, view } = this.#game;
    this.say({ text: explainRefusal(variant, refused, word, view, lacking), tone: "bad" });
  }

  /** A hint that comes after the person has gone on by themselves is dropped. */
  async hint() {
    const edit = this.#edits;
    const move = await this.#game.hint();
    if (edit === this.#edits) this.suggest(move);
  }

  /** @param {Move} move */
  async suggest(move) {
    if (move.square || move.text.startsWith("exchange")) return this.edit((draft) => draft.adopt(move));
    await this.edit((draft) => draft.clear());
    this.say({ text: describeChoice(move) });
  }

  /**
   * What a key does to the letters of a draft.
   * @param {string} key
   * @returns {((draft: Draft) => void) | undefined}
   */
  typing(key) {
    const text = this.#game.alphabet.typed(key);
    if (text) return (draft) => draft.type(text);
    if (key === "Backspace") return (draft) => draft.erase();
    return key === "Escape" ? (draft) => draft.clear() : undefined;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {() => unknown} submit
   * @returns {(() => unknown) | undefined}
   */
  actionFor(event, submit) {
    if (!this.draft) return undefined;
    const { key } = event;
    const edit = (/** @type {(draft: Draft) => void} */ change) => () => this.edit(change);
    const typing = this.typing(key);
    if (typing) return edit(typing);

    // What was reached with Tab keeps its own keys: Enter and Space for a button, arrows for a list.
    const onButton = closest(event, "button:not(.square), a, summary");
    if (key === "Enter" && !onButton) return submit;
    if (key === " " && !onButton) return edit((draft) => draft.turn());
    const onList = closest(event, "input, .panel, #traffic");
    return key in ARROW_KEYS && !onList ? edit((draft) => draft.step(ARROW_KEYS[key])) : undefined;
  }
}
