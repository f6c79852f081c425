// Scramble's rules and refusals, in a player's words.

import { after } from "../../../client/replies.js";

/** @import { Variant, View } from "../../../gui/page/tile-play/variant.js" */

/** @param {View} view */
export function describeRules({ rules }) {
  const start = after("start", rules);
  const sentences = [
    `The first word starts ${start === "any" ? "anywhere" : `on ${start}`}. Each later word starts on a letter that is already down, and goes on from your rack, across or down. What lies beside it doesn’t matter.`,
    after("scoring", rules) === "values"
      ? "A word scores the numbers on all its tiles, the first one too."
      : "A word scores a point for each tile, the first one too.",
    after("wrap", rules) === "on" &&
      "A word may run off the right or bottom edge, and on from the other side.",
    `A rack holds ${after("racksize", rules)} tiles${after("openracks", rules) === "on" ? ", and both are open" : ""}.`,
    "The game ends at two passes in a row, or when every tile is played. Tiles left over cost nothing.",
  ];
  return sentences.filter((sentence) => sentence !== false);
}

/** @param {string} reason */
export const describeEnding = (reason) =>
  reason === "tiles" ? "Every tile has been played." : "The game ended with two passes in a row.";

/** @type {Variant["explainRefusal"]} */
export function explainRefusal({ code }, word, view) {
  /** @type {Record<string, string>} */
  const sentences = {
    "wrong-start": `The first word must start on ${after("start", view.rules)}.`,
    "no-anchor": "A word must start on a letter that is already down.",
    "anchor-mismatch": `${word} does not start with the letter on its square.`,
  };
  return sentences[code];
}
