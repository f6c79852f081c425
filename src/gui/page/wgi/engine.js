// One engine process, for as long as one WebSocket stays open.

import { connect } from "../transport.js";
import { Reply } from "./replies.js";
import { logCommand } from "./traffic.js";

const FINAL_LINE = /^(ok|error|wgiok|readyok|bestmove)( |$)/;
const LONGEST_LINE_BYTES = 65536;

/** Something was not done, for a reason that the player can read. `code` is the engine's. */
export class Refusal extends Error {
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

export class EngineGone extends Error {}

/** For `catch`: makes a refusal a value, and lets other errors go on. */
export function refusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

export class Engine {
  #connection;
  #name;
  #unsent = [];
  #unanswered = [];
  #gone = false;

  /** `name` labels its traffic. `onDeath` gets a sentence if it ends other than by `close`. */
  constructor(name, onDeath) {
    this.#name = name;
    this.#connection = connect({
      onLines: (lines) => lines.forEach((line) => this.#receive(line)),
      onClose: (reason) => {
        this.close();
        onDeath(`${reason}.`);
      },
    });
  }

  /** Resolves to a `Reply`. `discretion` is for the protocol pane: see `logCommand`. */
  send(line, { onInfo, ...discretion } = {}) {
    return new Promise((resolve, reject) => {
      if (this.#gone) throw new EngineGone();
      if (new Blob([line]).size > LONGEST_LINE_BYTES) throw new Refusal("the line is too long");
      this.#unsent.push({ line, onInfo, discretion, resolve, reject });
      this.#sendNext();
    });
  }

  /** Cuts short every search asked for so far. */
  stop() {
    for (const command of this.#unsent) command.stopped = true;
    this.#interrupt();
  }

  close() {
    this.#gone = true;
    this.#connection.close();
    const abandoned = [...this.#unanswered.splice(0), ...this.#unsent.splice(0)];
    for (const command of abandoned) command.reject(new EngineGone());
  }

  /** Runs `prepare`, and ends the engine if that fails. */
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
    const idle = this.#unanswered.length === 0;
    const command = idle && this.#unsent.shift();
    if (command) this.#transmit(command);
    if (command?.stopped) this.#interrupt();
  }

  #interrupt() {
    if (this.#unanswered.length === 1) this.#transmit({ line: "stop", resolve() {}, reject() {} });
  }

  #transmit(command) {
    const log = logCommand(this.#name, command.line, command.discretion);
    this.#unanswered.push({ ...command, log, data: [] });
    this.#connection.send(command.line);
  }

  #receive(line) {
    const command = this.#unanswered[0];
    if (!command) return;
    if (!FINAL_LINE.test(line)) {
      command.data.push(line);
      command.log.addData(line);
      if (line.startsWith("info ")) command.onInfo?.(line);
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
