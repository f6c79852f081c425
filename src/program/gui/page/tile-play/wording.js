// Levels, refusals and verdicts, in a player's words.

import { capitalized, plural } from "../text.js";

/** @import { CommandError } from "../../../client/errors.js" */
/** @import { Variant, View } from "./variant.js" */

/**
 * The weakest first.
 * @type {Record<string, string>}
 */
export const LEVELS = {
  beginner: "Knows short, everyday words, and overlooks many.",
  casual: "Knows the shorter words of a pocket dictionary, and overlooks some.",
  club: "Knows most words, and seldom overlooks one. A match for a keen player.",
  greedy: "Knows every word and plays the highest score, with no thought for the next move.",
  static: "Knows every word, and weighs the tiles it keeps and the openings it leaves.",
  best: "Knows every word, and looks several moves ahead. The strongest.",
};

/**
 * @param {Variant} variant
 * @param {CommandError} refused
 * @param {string} word
 * @param {View} view
 * @param {string} [lacking] the tile that the rack ran out of, if that is known
 */
export function explainRefusal(variant, refused, word, view, lacking) {
  const held = view.racks[view.turn - 1].filter((tile) => tile === lacking).length;
  const shortage = held ? `You have only ${plural(held, `${lacking} tile`)}.` : `You have no ${lacking}.`;
  /** @type {Record<string, string | undefined>} */
  const sentences = {
    "too-short": "A word needs at least two letters.",
    "off-board": `${word} runs off the board.`,
    overlap: `${word} runs into another tile.`,
    "not-in-rack": lacking ? shortage : `The rack lacks the tiles for ${word}.`,
    "not-a-word": `${word} is not in the word list.`,
    "game-over": "The game is already over.",
  };
  const known = variant.explainRefusal(refused, word, view) ?? sentences[refused.code];
  return known ?? (lacking ? shortage : `${capitalized(refused.message)}.`);
}

/** @param {string} verdict */
export function describeVerdict(verdict) {
  /** @type {Record<string, string>} */
  const phrases = { best: "the best move", good: "a good move", inaccuracy: "an inaccuracy" };
  return phrases[verdict] ?? `a ${verdict}`;
}
