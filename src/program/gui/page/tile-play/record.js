// A saved game: the engine's `record`, after comments that say who sat where and whether one of them gave up.

import { Refusal } from "../wgi/engine.js";
import { isAnnotation, isMove } from "./moves.js";

/** @import { Times } from "../clock.js" */

/**
 * An end that the engine does not know of. `player` lost by it, or is 0 where a record just breaks off.
 * @typedef {{ reason: "resignation" | "time" | "record", player: number }} Stop
 */

/**
 * @typedef {object} Saved
 * @property {string[]} seats HUMAN or a level, for each player
 * @property {string[]} commands
 * @property {number[]} [lineNumbers] of the commands, if they come from a file
 * @property {string[]} [warnings] about the file that they come from
 * @property {boolean} [isStudy] whether one person moves for every seat
 * @property {Times[]} [clocks]
 * @property {Stop} [stop]
 * @property {string[]} [undone] moves that Redo can bring back, the next one last
 * @property {boolean} [paused]
 */

export const HUMAN = "you";

const LONGEST_RECORD = 1 << 20;
const HEADING = "# Tilewright saved game, format ";
const FORMAT = 2;
const SEATS_COMMENT = /^# seats (.+)$/;
const STOP_COMMENT = /^# lost by (resignation|time) player ([1-4])$/;

/** @param {Saved} saved */
export function writeRecord({ seats, stop, commands }) {
  const ending = stop?.player ? [`# lost by ${stop.reason} player ${stop.player}`] : [];
  return [HEADING + FORMAT, `# seats ${seats.join(" ")}`, ...commands, ...ending, ""].join("\n");
}

/**
 * @param {string} text
 * @param {string[]} seats stand unless the file names others
 * @param {string[]} levels that the engine has
 * @returns {Saved}
 */
export function readRecord(text, seats, levels) {
  if (text.length > LONGEST_RECORD) throw new Refusal("it is too large to be a saved game.");
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  if (!lines.some(Boolean)) throw new Refusal("it is empty.");
  if (lines[0].startsWith(HEADING) && Number(lines[0].slice(HEADING.length)) > FORMAT) {
    throw new Refusal("it was saved by a newer Tilewright.");
  }
  const [commands, lineNumbers] = [/** @type {string[]} */ ([]), /** @type {number[]} */ ([])];
  let hasBegun = false;
  for (const [index, line] of lines.entries()) {
    const command = line.replace(/^record\s+/i, "");
    if (/^(#|$|ok$)/.test(command)) continue;
    const isLater = isMove(command) || isAnnotation(command);
    const inOrder = /^(setoption|newgame|position|tag)\b/i.test(command) && !hasBegun;
    if (!inOrder && !isLater) throw new Refusal(`line ${index + 1} does not belong in a saved game.`);
    hasBegun ||= isLater;
    commands.push(command);
    lineNumbers.push(index + 1);
  }
  const last = lines.findLastIndex(Boolean) + 1;
  if (!commands.some((command) => /^newgame\b/i.test(command))) {
    throw new Refusal(`it ends at line ${last} without starting a game.`);
  }
  if (endsBeforeDeal(commands, last === lines.length)) {
    throw new Refusal(`it ends at line ${last} before the deal is complete, so it may be cut off.`);
  }
  const comment = (/** @type {RegExp} */ pattern) => lines.find((line) => pattern.test(line))?.match(pattern);
  const named = comment(SEATS_COMMENT)?.[1].split(/\s+/) ?? [];
  const usable = named.length > 1 && named.every((seat) => seat === HUMAN || levels.includes(seat));
  const [, reason, player] = comment(STOP_COMMENT) ?? [];
  const stop = reason ? /** @type {Stop} */ ({ reason, player: Number(player) }) : undefined;
  return { seats: usable ? named : seats, commands, lineNumbers, stop };
}

/**
 * What is left of a `newgame` line is often a command still, but for another game. A record has every rule and
 * then the seed, so in one that lacks its line end even the seed may be short of digits.
 * @type {(commands: string[], lacksLineEnd: boolean) => boolean}
 */
function endsBeforeDeal(commands, lacksLineEnd) {
  const last = commands[commands.length - 1];
  if (!/^newgame\b/i.test(last)) return false;
  return !/\b(seed|bag)\s+\S/i.test(last) || (lacksLineEnd && /\bopenracks\b/i.test(last));
}
