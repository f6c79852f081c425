// Moves, as the page holds them and as a saved game has them.

import { unbracketed } from "../text.js";

/** @import { Move as Sent } from "../../../client/replies.js" */
/** @import { Move, Variant } from "./variant.js" */

/** @type {(variant: Variant, move: Sent) => Move} */
export const located = (variant, move) => ({ ...move, ...variant.locate(move.text) });

/** @param {string} text */
export const commandFor = (text) => (/^(pass|challenge|verdict)\b/.test(text) ? text : `play ${text}`);

/** @param {string} command */
export const moveOf = (command) => command.replace(/^play /, "");

/** @param {string} command */
export const isMove = (command) => /^(play|pass|challenge|verdict)\b/i.test(command);

/**
 * What the record of a game that was played elsewhere has between its moves.
 * @param {string} command
 */
export const isAnnotation = (command) => /^(rack|penalty|note)\b/i.test(command);

/** @param {string} direction */
export const arrow = (direction) => (direction === "d" ? "↓" : "→");

/** @param {Move} move */
export const nameOf = ({ square, word, text }) => (square ? word : unbracketed(text));

/** @type {<T>(items: T[]) => T[]} */
export function shuffled(items) {
  const pool = [...items];
  return items.map(() => pool.splice(Math.random() * pool.length, 1)[0]);
}
