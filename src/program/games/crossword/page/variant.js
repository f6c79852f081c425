// Crossword at the shared table.

import { after, splitTiles } from "../../../client/replies.js";
import { setEnabled, within } from "../../../gui/page/dom.js";
import { unbracketed } from "../../../gui/page/text.js";
import { drawBlankChoice } from "./blank.js";
import { Draft } from "./draft.js";
import { premiums } from "./layout.js";
import { wordsThrough } from "./placement.js";
import { columnName, readStart, squareName } from "./squares.js";
import { describeEnding, describeRules, explainRefusal, mostZeros } from "./wording.js";

/** @import { Game } from "../../../gui/page/tile-play/game.js" */
/** @import { Variant } from "../../../gui/page/tile-play/variant.js" */
/** @import { CrosswordState } from "../client.js" */

/** @param {string} text a row or a rack */
const tilesOf = (text) => splitTiles(text).map((tile) => (tile === "." ? "" : unbracketed(tile)));

/**
 * In the position, the last move starts with its square if it was a play that is still down.
 * @param {Game} game
 */
const mayChallenge = ({ view }) =>
  after("challenge", view.rules) !== "void" && /^[A-Z]?\d/.test(after("lm", view.position));

/** @type {Variant} */
export const crossword = {
  name: "crossword",
  squareName,
  rowName: (row) => String(row + 1),
  columnName,
  premiums,
  showsValues: () => true,
  describeRules,
  describeEnding,
  explainRefusal,

  async askView(engine, player) {
    const state = /** @type {CrosswordState} */ (await engine.state(player));
    const { winner = 0, reason = "", bag, rules } = state;
    // While the bag has tiles, a rack that is left out is full.
    const hidden = Array(bag > 0 ? Number(after("racksize", rules)) : 0).fill("");
    return {
      ...state,
      board: state.board.map(tilesOf),
      racks: state.racks.map((rack) => (rack ? tilesOf(rack) : hidden)),
      passes: state.zeros,
      ending: state.isOver ? { winner, reason } : undefined,
    };
  },

  locate(text) {
    const [start, word] = text.split(" ");
    if (!/\d/.test(start)) return { square: "", direction: "", word: "" };
    return { ...readStart(start), word: unbracketed(word) };
  },

  wordsMade: (ply) => wordsThrough(ply.after.board, ply.squares),

  emptyDraft: (view, alphabet) => new Draft(view, alphabet),

  startDraft: async ({ view, alphabet }, previous) =>
    new Draft(
      view,
      alphabet,
      previous?.rack.filter((_, slot) => !previous.usesSlot(slot)),
    ),

  warn(game, draft) {
    const { racks, passes, bag, rules } = game.view;
    if (draft instanceof Draft && draft.isExchange) return "Pick the tiles to exchange, and then Play.";
    const hasGoneOut = bag === 0 && racks.length === 2 && racks.some((rack) => rack.length === 0);
    if (hasGoneOut && mayChallenge(game)) return "Challenge it, or pass to end the game.";
    return passes + 1 === mostZeros(rules, racks.length) ? "If you do not score, the game ends." : undefined;
  },

  drawOwnParts(table) {
    const { root, game, mover, play } = table;
    const { draft } = mover.composer;
    const exchange = within(root, "[data-do=exchange]");
    setEnabled(exchange, draft !== undefined);
    exchange.ariaPressed = String(draft instanceof Draft && draft.isExchange);
    setEnabled(within(root, "[data-do=challenge]"), play.composer.draft !== undefined && mayChallenge(game));
    drawBlankChoice(table);
  },
};
