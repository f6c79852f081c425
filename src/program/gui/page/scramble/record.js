// A saved game: the engine's `record`, after a comment that says who sat where.

import { Refusal } from "../wgi/engine.js";

/**
 * @typedef {object} Saved
 * @property {string[]} seats HUMAN or a level, for each player
 * @property {string[]} commands
 * @property {number[]} [lineNumbers] of the commands, if they come from a file
 * @property {string[]} [undone] moves that Redo can bring back, the next one last
 * @property {boolean} [paused]
 */

export const HUMAN = "you";

const LONGEST_FILE = 1 << 20;
const SEATS_COMMENT = /^# seats (\S+) (\S+)$/;

/** @param {string} command */
export const isMove = (command) => /^(play|pass)\b/i.test(command);

/** @param {Saved} saved */
export function downloadRecord({ seats, commands }) {
  const text = [`# seats ${seats.join(" ")}`, ...commands, ""].join("\n");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = "scramble.wgi";
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * @param {File} file
 * @param {string[]} seats stand unless the file names others
 * @param {string[]} levels that the engine has
 * @returns {Promise<Saved>}
 */
export async function readRecord(file, seats, levels) {
  if (file.size > LONGEST_FILE) throw new Refusal("it is too large to be a saved game.");
  const lines = (await readText(file)).split(/\r\n?|\n/).map((line) => line.trim());
  if (!lines.some(Boolean)) throw new Refusal("it is empty.");
  const [commands, lineNumbers] = [/** @type {string[]} */ ([]), /** @type {number[]} */ ([])];
  for (const [index, line] of lines.entries()) {
    const command = line.replace(/^record\s+/i, "");
    if (/^(#|$|ok$)/.test(command)) continue;
    if (/^newgame\s+boggle\b/i.test(command)) throw new Refusal("it is not a game of Scramble.");
    const inOrder = /^(setoption|newgame|position)\b/i.test(command) && !commands.some(isMove);
    if (!inOrder && !isMove(command)) throw new Refusal(`line ${index + 1} does not belong in a saved game.`);
    commands.push(command);
    lineNumbers.push(index + 1);
  }
  if (!commands.some((command) => /^newgame\b/i.test(command))) {
    throw new Refusal(`it ends at line ${lines.findLastIndex(Boolean) + 1} without starting a game.`);
  }
  const named =
    lines
      .map((line) => line.match(SEATS_COMMENT))
      .find(Boolean)
      ?.slice(1) ?? [];
  const computers = named.filter((seat) => seat !== HUMAN);
  const usable = computers.length > 0 && computers.every((seat) => levels.includes(seat));
  return { seats: usable ? named : seats, commands, lineNumbers };
}

/**
 * The same game with its Hunspell list read as version 0.1.0 read it, if it has one.
 * @param {Saved} saved
 * @returns {Saved | undefined}
 */
export function withStems(saved) {
  const commands = saved.commands.map((command) => command.replace(/^setoption\s.*\.dic$/i, "$&#stems"));
  return commands.join() === saved.commands.join() ? undefined : { ...saved, commands };
}

/**
 * UTF-8, or UTF-16 with a byte order mark, which a FileReader heeds and `File.text` does not.
 * @param {File} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal("it cannot be read."));
    reader.readAsText(file);
  });
}
