// Crossword's rules and refusals, in a player's words.

import { after, numberAfter } from "../../../client/replies.js";
import { capitalized, unbracketed } from "../../../gui/page/text.js";

/** @import { Variant, View } from "../../../gui/page/tile-play/variant.js" */

const PHONIES = "A word that the list lacks stands, unless the next player challenges it. A wrong challenge";

/** @type {Record<string, string>} */
const CHALLENGES = {
  void: "A word that the list lacks is refused.",
  single: `${PHONIES} costs nothing.`,
  double: `${PHONIES} costs the turn.`,
  "5pt": `${PHONIES} gives its player 5 points.`,
  "10pt": `${PHONIES} gives its player 10 points.`,
};

/** @type {(rules: string, players: number) => number} */
export const mostZeros = (rules, players) => numberAfter("maxzeros", rules) || 3 * players;

/** @param {View} view */
export const describeRules = ({ rules, racks }) => [
  "The first play covers the centre, and each later one touches a tile that is down. Its tiles lie in one row or column, and every word that they make scores.",
  `2L and 3L multiply a new tile’s value, and 2W and 3W each word through it. Using all ${after("racksize", rules)} tiles adds ${after("bingo", rules)} points. A blank is any letter, and is worth nothing.`,
  CHALLENGES[after("challenge", rules)],
  racks.length > 2 || after("goingout", rules) === "transfer"
    ? "Once the bag is empty, whoever goes out ends the game, and gains what the others lose: their racks."
    : "Once the bag is empty, whoever goes out ends the game, and gains twice the other’s rack.",
  `${mostZeros(rules, racks.length)} scoreless turns in a row end it too, and then each player loses their own rack.`,
];

/** @param {string} reason */
export const describeEnding = (reason) =>
  reason === "out"
    ? "A player went out, and the last racks are counted."
    : "Too many turns in a row scored nothing.";

/**
 * Only the engine knows which of the words that a play makes is at fault, and how many tiles an exchange needs.
 * @type {Variant["explainRefusal"]}
 */
export const explainRefusal = ({ code, message }) =>
  ["not-a-word", "no-anchor", "no-exchange"].includes(code)
    ? `${capitalized(unbracketed(message))}.`
    : undefined;
