// Pairing each command with its reply.

import { EngineGoneError } from "./errors.js";
import { checkedLine } from "./input.js";
import { isAnswered, isFinal, isJust, tableOf } from "./lines.js";

/** @import { Contents } from "./input.js" */

/**
 * One engine, as two streams of lines. Calls may be made at once, and take effect in order.
 * @typedef {object} Transport
 * @property {(line: string) => void} send
 * @property {(name: string, contents: Contents) => void} addFile lets `setoption` name these bytes
 * @property {() => void} close ends the engine
 */

/**
 * @typedef {object} Listeners
 * @property {(lines: string[]) => void} onLines gets the engine's lines, in order
 * @property {(reason: string) => void} onClose is called if the engine ends other than by `close`
 */

/** @typedef {(listeners: Listeners) => Transport} Connect */

/**
 * @typedef {object} Waiting
 * @property {string} line
 * @property {string[]} lines
 * @property {((line: string) => void) | undefined} onData
 * @property {(lines: string[]) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** An engine at the other end of a transport. Calls may be made without waiting, and are answered in order at each table. */
export class Client {
  #connection;
  /** @type {Map<string, Waiting[]>} */
  #waiting = new Map();
  #whyGone = "";

  /** @param {Connect} connect */
  constructor(connect) {
    this.#connection = connect({
      onLines: (lines) => {
        for (const line of lines) this.#receive(line);
      },
      onClose: (reason) => this.#abandon(reason),
    });
  }

  /**
   * Runs one line of the protocol.
   * @param {string} line
   * @param {(line: string) => void} [onData] gets each data line as it comes
   * @returns {Promise<string[]>} the reply's lines, the final one last; a refusal is a line like any other
   */
  send(line, onData) {
    return new Promise((resolve, reject) => {
      const text = checkedLine(line);
      if (this.#whyGone) throw new EngineGoneError(this.#whyGone);
      if (!isAnswered(text)) return resolve([]);
      const calls = this.#waiting.get(tableOf(text)) ?? [];
      calls.push({ line: text, lines: [], onData, resolve, reject });
      this.#waiting.set(tableOf(text), calls);
      this.#connection.send(text);
    });
  }

  /** Cuts short every search asked for so far. Each gives its best answer. */
  stop() {
    this.send("stop").catch(() => {});
  }

  /**
   * Lets later commands name a word list, a tile set, dice or weights.
   * @param {string} name
   * @param {Contents} contents
   */
  addFile(name, contents) {
    this.#connection.addFile(name, contents);
  }

  /** Ends the engine at once. Calls that still wait are rejected. */
  close() {
    this.#connection.close();
    this.#abandon("the engine was closed");
  }

  /** @param {string} line */
  #receive(line) {
    const calls = this.#waiting.get(tableOf(line)) ?? [];
    // `readyok` is the one reply that may overtake.
    const at = line === "readyok" ? calls.findIndex((call) => isJust(call.line, "isready")) : 0;
    const call = calls[at];
    if (!call) return;
    call.lines.push(line);
    if (isFinal(line)) {
      calls.splice(at, 1);
      if (calls.length === 0) this.#waiting.delete(tableOf(line));
      call.resolve(call.lines);
      return;
    }
    try {
      call.onData?.(line);
    } catch (error) {
      call.onData = undefined;
      call.reject(error);
    }
  }

  /** @param {string} reason */
  #abandon(reason) {
    this.#whyGone ||= reason;
    const calls = [...this.#waiting.values()].flat();
    this.#waiting.clear();
    for (const call of calls) call.reject(new EngineGoneError(reason));
  }
}
