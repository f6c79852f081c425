// Reading the engine's lines. Keys and lines that are not known here are skipped.

export class Reply {
  /**
   * @param {string[]} data
   * @param {string} final
   */
  constructor(data, final) {
    this.data = data;
    this.final = final;
  }

  /**
   * The data lines that start with the word `kind`, without that word.
   * @param {string} kind
   */
  lines(kind) {
    const prefix = `${kind} `;
    return this.data.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length));
  }
}

/**
 * The word after `key`, or nothing. Keys are lower case and game words upper case, so they never clash.
 * @type {(key: string, line: string) => string}
 */
export function after(key, line) {
  const words = line.split(" ");
  return (words.includes(key) && words[words.indexOf(key) + 1]) || "";
}

/** @type {(key: string, line: string) => number} */
export const numberAfter = (key, line) => Number(after(key, line));

/** @param {string} line */
export const firstWord = (line) => line.split(" ")[0];

/** @param {string} text */
export const unbracketed = (text) => text.replace(/[[\]]/g, "");

/**
 * Cuts a rack, a row or a word into single characters and groups in brackets.
 * @param {string} text
 * @returns {string[]}
 */
export const pieces = (text) => text.match(/\[[^[\]]+\]|./gu) ?? [];

/** @typedef {Map<string, { default: string, choices: string[] }>} Options */

/**
 * @param {Reply} reply to `wgi`
 * @returns {Options}
 */
export function parseOptions(reply) {
  const options = new Map();
  for (const line of reply.lines("option")) {
    const choices = [...line.matchAll(/ var (\S+)/g)].map((match) => match[1]);
    options.set(after("name", line), { default: after("default", line), choices });
  }
  return options;
}
