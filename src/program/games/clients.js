// The list of games for the JavaScript client.

import { after, linesOf } from "../client/replies.js";
import * as boggle from "./boggle/client.js";
import * as crossword from "./crossword/client.js";
import * as scramble from "./scramble/client.js";

/** @import { Commands } from "../client/commands.js" */

/** @typedef {import("./boggle/client.js").BoggleKeys} BoggleKeys */
/** @typedef {import("./boggle/client.js").BoggleState} BoggleState */
/** @typedef {import("./boggle/client.js").Score} Score */
/** @typedef {import("./boggle/client.js").ScoredTray} ScoredTray */
/** @typedef {import("./boggle/client.js").Word} Word */
/** @typedef {import("./crossword/client.js").CrosswordKeys} CrosswordKeys */
/** @typedef {import("./crossword/client.js").CrosswordState} CrosswordState */
/** @typedef {import("./scramble/client.js").ScrambleKeys} ScrambleKeys */
/** @typedef {import("./scramble/client.js").ScrambleState} ScrambleState */

const GAMES = { boggle, crossword, scramble };

/**
 * The calls that belong to one game, or whose reply depends on the game.
 * @param {Commands} engine
 */
export const gameCalls = (engine) => ({
  ...boggle.calls(engine),
  ...crossword.calls(engine),
  ...scramble.calls(engine),

  /** @param {number} [player] hides what this player may not know */
  async state(player) {
    const { data } = await engine.ask("state", { player });
    const game = /** @type {keyof typeof GAMES} */ (linesOf("rules", data)[0].split(" ")[0]);
    // Each seat's milliseconds, in a game that has a clock.
    const [clock] = linesOf("clock", data).map((line) => ({
      left: after("left", line).split("/").map(Number),
    }));
    return { ...GAMES[game].parseState(data), .../** @type {{ left?: number[] }} */ (clock) };
  },
});
