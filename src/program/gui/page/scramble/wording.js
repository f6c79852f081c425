// Scramble's rules, levels and refusals, in a player's words.

import { plural } from "../text.js";
import { after } from "../wgi/replies.js";

/** @import { Refusal } from "../wgi/engine.js" */
/** @import { View } from "./replies.js" */

/**
 * The weakest first.
 * @type {Record<string, string>}
 */
export const LEVELS = {
  beginner: "Knows everyday words of up to five letters, and overlooks many.",
  casual: "Knows a pocket dictionary’s words of up to six letters, and overlooks some.",
  club: "Knows most words, and seldom overlooks one. A match for a keen player.",
  greedy: "Knows every word and plays the highest score, with no thought for the next move.",
  static: "Knows every word, and weighs the tiles it keeps and the openings it leaves.",
  best: "Knows every word, and looks several moves ahead. The strongest.",
};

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

/**
 * @param {Refusal} refusal
 * @param {string} word
 * @param {View} view
 * @param {string} [lacking] the tile that the rack ran out of, if that is known
 */
export function explainRefusal({ code, message }, word, view, lacking) {
  const held = view.racks[view.turn - 1].filter((tile) => tile === lacking).length;
  const shortage = held ? `You have only ${plural(held, `${lacking} tile`)}.` : `You have no ${lacking}.`;
  /** @type {Record<string, string>} */
  const sentences = {
    "too-short": "A word needs at least two letters.",
    "off-board": `${word} runs off the board.`,
    "wrong-start": `The first word must start on ${after("start", view.rules)}.`,
    "no-anchor": "A word must start on a letter that is already down.",
    "anchor-mismatch": `${word} does not start with the letter on its square.`,
    overlap: `${word} runs into another tile.`,
    "not-in-rack": lacking ? shortage : `The rack lacks the tiles for ${word}.`,
    "not-a-word": `${word} is not in the word list.`,
    "game-over": "The game is already over.",
  };
  return sentences[code] ?? (lacking ? shortage : message);
}

/** @param {string} verdict */
export function describeVerdict(verdict) {
  /** @type {Record<string, string>} */
  const phrases = { best: "the best move", good: "a good move", inaccuracy: "an inaccuracy" };
  return phrases[verdict] ?? `a ${verdict}`;
}
