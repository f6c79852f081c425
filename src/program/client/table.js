// One of an engine's tables, or a seat at one, with the engine's own calls.

import { gameCalls } from "../games/clients.js";
import { Commands } from "./commands.js";
import { unaddressed } from "./lines.js";

/** @typedef {ReturnType<typeof createSeat>} Seat */
/** @typedef {ReturnType<typeof createTable>} Table */

/** Sends each line through the engine with a prefix, and takes that off the replies. */
export class Addressed extends Commands {
  #engine;
  #prefix;

  /**
   * @param {Commands} engine
   * @param {string} prefix
   */
  constructor(engine, prefix) {
    super(() => ({ send() {}, close() {}, addFile: (name, contents) => engine.addFile(name, contents) }));
    this.#engine = engine;
    this.#prefix = prefix;
  }

  /** @type {Commands["send"]} */
  async send(line, onData) {
    const lines = await this.#engine.send(`${this.#prefix} ${line}`, (data) => onData?.(unaddressed(data)));
    return lines.map(unaddressed);
  }

  /** Ends the table. The engine goes on. */
  async close() {
    await this.ask("close");
  }
}

/**
 * @param {Commands} engine
 * @param {string} prefix
 */
function createSeat(engine, prefix) {
  const commands = new Addressed(engine, prefix);
  return Object.assign(commands, gameCalls(commands));
}

/**
 * @param {Commands} engine
 * @param {string} name
 */
export function createTable(engine, name) {
  if (!/^[^\s/\p{Cc}\p{Cf}]+$/u.test(name)) throw new TypeError("a table's name is one word with no slash");
  return Object.assign(createSeat(engine, `@${name}`), {
    /**
     * The table as one player may use it. Its `send` is safe for any line that the player types.
     * @param {number} player
     */
    seat: (player) => createSeat(engine, `@${name}/${Number(player)}`),
  });
}
