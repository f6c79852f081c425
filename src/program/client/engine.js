// The typed client: the commands that all games share, and each game's own.

import { gameCalls } from "../games/clients.js";
import { Commands } from "./commands.js";

/** @import { Connect } from "./client.js" */

/** @typedef {ReturnType<typeof createEngine>} Engine */

/** @param {Connect} connect */
export function createEngine(connect) {
  const commands = new Commands(connect);
  return Object.assign(commands, gameCalls(commands));
}
