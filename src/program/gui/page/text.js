// Small pieces of English.

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} chance from 0 to 1 */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {string} text in which a tile of several letters is in brackets */
export const unbracketed = (text) => text.replace(/[[\]]/g, "");

/** @param {string} text the player's, of any length */
export const quoted = (text) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
