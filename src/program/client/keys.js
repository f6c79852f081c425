// Objects as the keys of a command.

/** @typedef {string | number | bigint | boolean | undefined} Value */

/**
 * What ends a search. Times are milliseconds.
 * @typedef {{ movetime?: number, time?: number, inc?: number, nodes?: number, infinite?: boolean }} Limits
 */

/** @typedef {"best" | "static" | "greedy" | "club" | "casual" | "beginner"} Level */
/** @typedef {number | bigint | "random"} Seed */

/**
 * @typedef {{ pattern?: string, anagram?: string, rack?: string, hooks?: string, length?: number,
 *   minlength?: number, maxlength?: number, common?: number, probability?: boolean, limit?: number }} WordKeys
 */

/** Keys that take no value. */
const SWITCHES = ["infinite", "probability"];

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
  return [command, ...words].join(" ").trimEnd();
}
