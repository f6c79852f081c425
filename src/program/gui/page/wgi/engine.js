// One engine: commands in turn, and their replies as promises.

import { connect } from "../transport.js";
import { Reply } from "./replies.js";
import { logCommand } from "./traffic.js";

/** @import { Discretion, Log } from "./traffic.js" */

const FINAL_LINE = /^(ok|error|wgiok|readyok|bestmove)( |$)/;
const LONGEST_LINE_BYTES = 65536;

/** Something was not done, for a reason that the player can read. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} [code] the engine's
   */
  constructor(message, code = "") {
    super(message);
    this.code = code;
  }
}

export class EngineGone extends Error {}

/**
 * For `catch`: makes a refusal a value, and lets other errors go on.
 * @param {unknown} error
 */
export function refusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/**
 * @typedef {Discretion & { onData?: (line: string) => void }} SendOptions
 * @typedef {object} Command
 * @property {string} line
 * @property {SendOptions} options
 * @property {(reply: Reply) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {boolean} [stopped]
 */

export class Engine {
  #connection;
  #name;
  /** @type {Command[]} */
  #unsent = [];
  /** @type {(Command & { log: Log, data: string[] })[]} */
  #unanswered = [];
  #isClosed = false;
  #hasDied = false;

  /**
   * @param {string} name labels its traffic
   * @param {(reason: string) => void} onDeath gets a sentence if it ends other than by `close`
   */
  constructor(name, onDeath) {
    this.#name = name;
    this.#connection = connect({
      onLines: (lines) => {
        for (const line of lines) this.#receive(line);
      },
      onClose: (reason) => {
        this.#hasDied = true;
        for (const command of [...this.#unanswered, ...this.#unsent]) command.reject(new EngineGone());
        this.close();
        onDeath(`${reason}.`);
      },
    });
  }

  /**
   * @param {string} line
   * @param {SendOptions} [options] `onData` gets each data line as it comes
   * @returns {Promise<Reply>}
   */
  send(line, options = {}) {
    return new Promise((resolve, reject) => {
      if (this.#hasDied) throw new EngineGone();
      if (this.#isClosed) return;
      if (new Blob([line]).size > LONGEST_LINE_BYTES) throw new Refusal("the line is too long");
      this.#unsent.push({ line, options, resolve, reject });
      this.#sendNext();
    });
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  addFile(name, bytes) {
    if (!this.#isClosed) this.#connection.addFile(name, bytes);
  }

  /** Cuts short every search asked for so far. */
  stop() {
    for (const command of this.#unsent) command.stopped = true;
    this.#interrupt();
  }

  /** Whatever awaits a reply is left waiting, and so goes no further. */
  close() {
    this.#isClosed = true;
    this.#connection.close();
    [this.#unanswered, this.#unsent] = [[], []];
  }

  /**
   * Runs `prepare`, and ends the engine if that fails.
   * @template T
   * @param {() => Promise<T>} prepare
   */
  async closeUnless(prepare) {
    try {
      return await prepare();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  // One command at a time, because the server answers for those that it will not pass on.
  #sendNext() {
    const command = this.#unanswered.length === 0 ? this.#unsent.shift() : undefined;
    if (command) this.#transmit(command);
    if (command?.stopped) this.#interrupt();
  }

  #interrupt() {
    if (this.#unanswered.length !== 1) return;
    this.#transmit({ line: "stop", options: {}, resolve() {}, reject() {} });
  }

  /** @param {Command} command */
  #transmit(command) {
    const log = logCommand(this.#name, command.line, command.options);
    this.#unanswered.push({ ...command, log, data: [] });
    this.#connection.send(command.line);
  }

  /** @param {string} line */
  #receive(line) {
    const command = this.#unanswered.at(0);
    if (!command) return;
    if (!FINAL_LINE.test(line)) {
      command.data.push(line);
      command.log.addData(line);
      command.options.onData?.(line);
      return;
    }
    this.#unanswered.shift();
    command.log.addFinal(line);
    const [, code, message] = line.match(/^error (\S+) ?(.*)/) ?? [];
    if (code) command.reject(new Refusal(message, code));
    else command.resolve(new Reply(command.data, line));
    this.#sendNext();
  }
}
