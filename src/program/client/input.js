// What may be given to an engine.

const MOST_FILE_BYTES = 256 << 20;

/** @typedef {Uint8Array | ArrayBuffer | string} Contents */

/**
 * A line break would let one value become a second command.
 * @param {string} line
 * @returns {string} the line without its line end
 */
export function checkedLine(line) {
  if (typeof line !== "string") throw new TypeError("a command is a string");
  const text = line.replace(/\r?\n$/, "");
  if (text.includes("\n")) throw new TypeError("a command is one line");
  return text;
}

/**
 * @param {string} name
 * @param {Contents} contents
 * @returns {Uint8Array<ArrayBuffer>} a copy, so that the caller may go on to change its own
 */
export function checkedFile(name, contents) {
  if (typeof name !== "string") throw new TypeError("a file's name is a string");
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  if (!(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer)) {
    throw new TypeError("a file is a Uint8Array, an ArrayBuffer or a string");
  }
  if (bytes.byteLength > MOST_FILE_BYTES) throw new RangeError("a file has at most 256 MiB");
  return new Uint8Array(bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes);
}
