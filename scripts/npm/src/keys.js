// Objects as the keys of a command.

/** @typedef {string | number | bigint | boolean | undefined} Value */

/**
 * What ends a search. Times are milliseconds.
 * @typedef {{ movetime?: number, time?: number, inc?: number, nodes?: number, infinite?: boolean }} Limits
 */

/** @typedef {"best" | "static" | "greedy" | "club" | "casual" | "beginner"} Level */
/** @typedef {number | bigint | "random"} Seed */

/**
 * Any other key of the protocol may be given too.
 * @typedef {{ size?: string, racksize?: number, start?: string, wrap?: boolean,
 *   scoring?: "length" | "values", openracks?: boolean, seed?: Seed, deal?: "shuffle" | "classic",
 *   bag?: string, [key: string]: Value }} ScrambleKeys
 */

/**
 * Any other key of the protocol may be given too.
 * @typedef {{ tray?: string, minlength?: number, scoring?: string, common?: number, dice?: string,
 *   size?: string, seed?: Seed, minwords?: number, maxwords?: number, contains?: string,
 *   bonus?: string, wrap?: boolean, players?: number, cancel?: boolean, [key: string]: Value }} BoggleKeys
 */

/**
 * @typedef {{ pattern?: string, anagram?: string, rack?: string, length?: number, minlength?: number,
 *   maxlength?: number, common?: number, limit?: number }} WordKeys
 */

/** Keys that take no value. */
const SWITCHES = ["infinite"];

/**
 * @param {string} command
 * @param {Record<string, Value>} keys
 */
export function withKeys(command, keys) {
  const words = Object.entries(keys).flatMap(([key, value]) => {
    if (SWITCHES.includes(key)) return value ? [key] : [];
    if (typeof value === "boolean") return [key, value ? "on" : "off"];
    return value === undefined ? [] : [key, String(value)];
  });
  return [command, ...words].join(" ");
}
