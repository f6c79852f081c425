// Scramble at the shared table.

import { after, splitTiles } from "../../../client/replies.js";
import { unbracketed } from "../../../gui/page/text.js";
import { Draft } from "./draft.js";
import { rowName, squareName } from "./squares.js";
import { describeEnding, describeRules, explainRefusal } from "./wording.js";

/** @import { Starts, Variant } from "../../../gui/page/tile-play/variant.js" */
/** @import { ScrambleState } from "../client.js" */

/** @param {string} text a row or a rack */
const tilesOf = (text) => splitTiles(text).map((tile) => (/^[.?]$/.test(tile) ? "" : unbracketed(tile)));

/** @type {Variant} */
export const scramble = {
  name: "scramble",
  squareName,
  rowName,
  columnName: (column) => String(column + 1),
  showsValues: ({ rules }) => after("scoring", rules) === "values",
  describeRules,
  describeEnding,
  explainRefusal,

  async askView(engine, player) {
    const state = /** @type {ScrambleState} */ (await engine.state(player));
    const { winner = 0, reason = "" } = state;
    const ending = state.isOver ? { winner, reason } : undefined;
    return { ...state, board: state.board.map(tilesOf), racks: state.racks.map(tilesOf), ending };
  },

  locate(text) {
    const [square, direction = "", word = ""] = text.split(" ");
    return { square: word && square, direction, word: unbracketed(word) };
  },

  emptyDraft: (view, alphabet) => new Draft(view, alphabet),

  async startDraft({ engine, view, alphabet, plies }) {
    /** @type {Starts} */
    const starts = new Map();
    for (const { text } of await engine.moves()) {
      const [square, direction] = text.split(" ");
      starts.set(square, (starts.get(square) ?? new Set()).add(direction));
    }
    return new Draft(view, alphabet, starts, plies.at(-1)?.squares);
  },

  warn({ view }, { starts }) {
    if (starts.size === 0) return "No word fits, so you must pass.";
    return view.passes > 0 ? "If you pass too, the game ends." : undefined;
  },
};
