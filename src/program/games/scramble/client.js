// Scramble's calls and replies in the JavaScript client.

import { after, numberAfter, parseProgress } from "../../client/replies.js";

/** @import { Commands } from "../../client/commands.js" */
/** @import { Seed, Value } from "../../client/keys.js" */

/**
 * Any other key of the protocol may be given too.
 * @typedef {{ size?: string, racksize?: number, start?: string, wrap?: boolean,
 *   scoring?: "length" | "values", openracks?: boolean, seed?: Seed, deal?: "shuffle" | "classic",
 *   bag?: string, [key: string]: Value }} ScrambleKeys
 */

/**
 * @typedef {object} ScrambleState
 * @property {"scramble"} game
 * @property {string} rules can follow `newgame`
 * @property {string} position is a command
 * @property {string[]} board rows, with `.` for an empty square
 * @property {string[]} racks with `?` for a hidden tile
 * @property {number[]} scores
 * @property {number} turn
 * @property {number} passes in a row
 * @property {number} bag
 * @property {boolean} isOver
 * @property {number | undefined} winner 0 for a draw
 * @property {string | undefined} reason why it is over: `passes` or `tiles`
 */

/** @type {(lines: string[]) => ScrambleState} */
export function parseState(lines) {
  const progress = parseProgress(lines);
  const parts = (/** @type {string} */ key) => after(key, progress.position).split("/");
  return {
    game: "scramble",
    ...progress,
    board: parts("board"),
    racks: parts("racks").map((rack) => (rack === "-" ? "" : rack)),
    scores: parts("scores").map(Number),
    turn: numberAfter("turn", progress.position),
    passes: numberAfter("passes", progress.position),
  };
}

/** @param {Commands} engine */
export const calls = (engine) => ({
  /** @param {ScrambleKeys} [keys] */
  async newScramble(keys) {
    const { last } = await engine.ask("newgame scramble", keys);
    return { seed: BigInt(after("seed", last)) };
  },

  /**
   * Sets up a Scramble position, from parts as `state` gives them.
   * @param {{ board: string[], racks: string[], scores?: number[], turn?: number, passes?: number }} position
   */
  async position({ board, racks, scores, turn, passes }) {
    const held = racks.map((rack) => rack || "-").join("/");
    const keys = { scores: scores?.join("/"), turn, passes };
    await engine.ask(`position board ${board.join("/")} racks ${held}`, keys);
  },
});
