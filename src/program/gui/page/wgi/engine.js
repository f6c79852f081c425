// The page's engines: the JavaScript client, on this page's transport.

import { createEngine } from "../../../client/engine.js";
import { CommandError } from "../../../client/errors.js";
import { connect } from "../transport.js";
import { CommandQueue } from "./queue.js";
import { logCommand } from "./traffic.js";

/** @import { Discretion } from "./traffic.js" */
/** @typedef {import("../../../client/engine.js").Engine} Engine */

/** What the page itself does not do, for a reason that the player can read. */
export class Refusal extends CommandError {
  /** @param {string} message */
  constructor(message) {
    super("page", message);
  }
}

/**
 * For `catch`: makes a refusal, the engine's or the page's, a value. Other errors go on.
 * @param {unknown} error
 */
export function refusal(error) {
  if (isRefusal(error)) return error;
  throw error;
}

/** @param {unknown} outcome */
export const isRefusal = (outcome) => outcome instanceof CommandError;

/**
 * @param {string} name labels its traffic
 * @param {(reason: string) => void} onDeath gets a sentence if it ends other than by `close`
 * @param {Discretion} [discretion]
 */
export const startEngine = (name, onDeath, discretion = {}) =>
  createEngine(({ onLines, onClose }) => {
    /** @param {string} reason */
    const report = (reason) => {
      onClose(reason);
      onDeath(`${reason}.`);
    };
    return new CommandQueue(connect, { onLines, onClose: report }, (line) =>
      logCommand(name, line, discretion),
    );
  });

/**
 * Runs `prepare`, and ends the engine if that fails.
 * @type {<T>(engine: Engine, prepare: () => Promise<T>) => Promise<T>}
 */
export const closeUnless = (engine, prepare) =>
  prepare().catch((error) => {
    engine.close();
    throw error;
  });
