// A saved game: the engine's `record`, after a comment that says who sat where.

import { Refusal } from "../wgi/engine.js";

export const HUMAN = "you";

const LONGEST_FILE = 1 << 20;
const SEATS_COMMENT = /^# seats (\S+) (\S+)$/;

export const isMove = (command) => /^(play|pass)\b/i.test(command);

export function downloadRecord({ seats, commands }) {
  const text = [`# seats ${seats.join(" ")}`, ...commands, ""].join("\n");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = "scramble.wgi";
  link.click();
  URL.revokeObjectURL(link.href);
}

/** `seats` stands unless the file names `levels` that the engine has. */
export async function readRecord(file, seats, levels) {
  if (file.size > LONGEST_FILE) throw new Refusal("it is too large to be a saved game");
  const lines = (await file.text()).split(/\r\n?|\n/).map((line) => line.trim());
  const commands = [];
  for (const [index, line] of lines.entries()) {
    const command = line.replace(/^record\s+/i, "");
    if (/^(#|$|ok$)/.test(command)) continue;
    const inOrder = /^(setoption|newgame|position)\b/i.test(command) && !commands.some(isMove);
    if (!inOrder && !isMove(command)) {
      throw new Refusal(`line ${index + 1} does not belong in a saved game`);
    }
    commands.push(command);
  }
  const named =
    lines
      .map((line) => line.match(SEATS_COMMENT))
      .find(Boolean)
      ?.slice(1) ?? [];
  const computers = named.filter((seat) => seat !== HUMAN);
  const usable = computers.length > 0 && computers.every((seat) => levels.includes(seat));
  return { seats: usable ? named : seats, commands };
}
