// What the package throws.

/** The engine refused a command, and nothing has changed. */
export class CommandError extends Error {
  /**
   * @param {string} code the protocol's, such as `not-in-rack`
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "CommandError";
    this.code = code;
  }
}

/** The engine could not start, has crashed, or was closed. */
export class EngineGoneError extends Error {
  name = "EngineGoneError";
}
