// What the line under the board says during a game, and at its end.

import { plural } from "../text.js";
import { nameOf } from "./moves.js";
import { HUMAN } from "./record.js";

/** @import { Status } from "../dom.js" */
/** @import { Game, Ply } from "./game.js" */
/** @import { Play } from "./play.js" */
/** @import { Move, View } from "./variant.js" */

/** @type {(game: Game, play: Play) => Status} */
export function turnStatus(game, { paused, isCovered, composer: { draft } }) {
  const mover = game.name(game.view.turn);
  const last = game.plies
    .slice(-1)
    .map((ply) => `${describePly(game, ply)}. `)
    .join("");
  if (paused) return { text: `${last}Paused.` };
  if (isCovered) return { text: `${last}Hand over to ${mover}.` };
  if (!draft) return { text: `${last}${mover} is thinking…` };
  const warning = game.variant.warn(game, draft);
  if (warning) return { text: last + warning };
  if (game.people > 1) return { text: `${last}${mover} to move.` };
  return { text: last ? `${last}Your turn.` : "Type a word, or pick its tiles." };
}

/** @param {Move} move */
export const describeChoice = (move) => `The engine would ${move.square ? "play " : ""}${nameOf(move)}.`;

/** @param {View} view */
const tilesDown = ({ board }) => board.flat().filter(Boolean).length;

/** @param {Ply} ply a challenge */
export const foundPhony = ({ before, after }) => tilesDown(after) < tilesDown(before);

/** @type {(game: Game, ply: Ply) => string} */
export function describePly(game, ply) {
  const [name, move] = [game.name(ply.player), game.asSeen(ply)];
  if (move.square) return `${name} played ${move.word} for ${move.points}`;
  if (move.text === "challenge")
    return `${name} challenged, and the play ${foundPhony(ply) ? "came off" : "stands"}`;
  return `${name} ${move.text === "pass" ? "passed" : nameOf(move).replace("exchange", "exchanged")}`;
}

/**
 * @param {Game} game
 * @returns {Status}
 */
export function resultStatus(game) {
  const { ending, view } = game;
  const scores = view.scores.join(" to ");
  if (!ending) return { text: scores };
  const { winner, reason, player } = ending;
  if (reason === "record") return { text: scores, note: "The record ends here.", tone: "result" };
  const isYou = (/** @type {number} */ seat) => game.people === 1 && game.seats[seat - 1] === HUMAN;
  const wins = winner ? `${game.name(winner)} ${isYou(winner) ? "win" : "wins"}` : "A draw";
  if (player) {
    const note = `${game.name(player)} ${reason === "time" ? "ran out of time" : "resigned"}, at ${scores}.`;
    return { text: wins, note, tone: "result" };
  }
  const isEven = view.scores.every((score) => score === view.scores[0]);
  const ranked = view.scores.toSorted((a, b) => b - a).join(" to ");
  const text = `${wins}, ${isEven ? `at ${plural(view.scores[0], "point")} each` : ranked}`;
  return { text, note: game.variant.describeEnding(reason), tone: "result" };
}
