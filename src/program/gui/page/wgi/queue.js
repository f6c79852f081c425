// A transport that sends one command at a time, because the server answers at once for those that it will
// not pass on. So it also knows which command each line belongs to, and logs them together.

import { isFinal, isJust } from "../../../client/lines.js";

/** @import { Connect, Listeners } from "../../../client/client.js" */
/** @import { Contents } from "../../../client/input.js" */
/** @import { Log } from "./traffic.js" */

const LONGEST_LINE_BYTES = 65536;

export class CommandQueue {
  #transport;
  #onLines;
  #log;
  /** @type {{ line: string, isStopped: boolean }[]} */
  #unsent = [];
  /**
   * The command under way, and after it any `stop` that was sent to cut it short.
   * @type {{ log: Log, isClients: boolean }[]}
   */
  #unanswered = [];

  /**
   * @param {Connect} connect
   * @param {Listeners} listeners
   * @param {(line: string) => Log} log
   */
  constructor(connect, { onLines, onClose }, log) {
    this.#onLines = onLines;
    this.#log = log;
    this.#transport = connect({
      onLines: (lines) => {
        for (const line of lines) this.#receive(line);
      },
      onClose,
    });
  }

  /** @param {string} line */
  send(line) {
    if (isJust(line, "stop")) {
      for (const command of this.#unsent) command.isStopped = true;
      this.#interrupt();
    }
    this.#unsent.push({ line, isStopped: false });
    this.#sendNext();
  }

  /** @type {(name: string, contents: Contents) => void} */
  addFile(name, contents) {
    this.#transport.addFile(name, contents);
  }

  close() {
    this.#transport.close();
    [this.#unanswered, this.#unsent] = [[], []];
  }

  #sendNext() {
    while (this.#unanswered.length === 0) {
      const command = this.#unsent.shift();
      if (!command) return;
      if (isJust(command.line, "stop")) {
        this.#onLines(["ok"]);
      } else if (new Blob([command.line]).size > LONGEST_LINE_BYTES) {
        this.#onLines(["error limit the line is too long"]);
      } else {
        this.#transmit(command.line, true);
        if (command.isStopped) this.#interrupt();
      }
    }
  }

  #interrupt() {
    if (this.#unanswered.length === 1) this.#transmit("stop", false);
  }

  /** @type {(line: string, isClients: boolean) => void} */
  #transmit(line, isClients) {
    this.#unanswered.push({ log: this.#log(line), isClients });
    this.#transport.send(line);
  }

  /** @param {string} line */
  #receive(line) {
    const command = isFinal(line) ? this.#unanswered.shift() : this.#unanswered.at(0);
    if (isFinal(line)) command?.log.addFinal(line);
    else command?.log.addData(line);
    if (command?.isClients) this.#onLines([line]);
    this.#sendNext();
  }
}
