// The typed client: the commands that all games share, and each game's own.

import { gameCalls } from "../games/clients.js";
import { Commands } from "./commands.js";
import { createTable } from "./table.js";

/** @import { Connect } from "./client.js" */

/** @typedef {ReturnType<typeof createEngine>} Engine */

/** @param {Connect} connect */
export function createEngine(connect) {
  const commands = new Commands(connect);
  return Object.assign(commands, gameCalls(commands), {
    /**
     * A game of its own in the same engine, which its first `setOption` or new game opens.
     * @param {string} name
     */
    table: (name) => createTable(commands, name),
  });
}
