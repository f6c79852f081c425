// What the line under the board says during a game, and at its end.

import { plural } from "../text.js";
import { describeEnding } from "./wording.js";

/** @import { Status } from "../dom.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Game, Ply } from "./game.js" */

/** @type {(game: Game, draft: Draft | undefined, paused: boolean) => Status} */
export function turnStatus(game, draft, paused) {
  const { view, plies } = game;
  const last = plies
    .slice(-1)
    .map((ply) => `${describePly(game, ply)}. `)
    .join("");
  if (paused) return { text: `${last}Paused.` };
  if (!draft) return { text: `${last}${game.name(view.turn)} is thinking…` };
  if (draft.starts.size === 0) return { text: `${last}No word fits, so you must pass.` };
  if (view.passes > 0) return { text: `${last}If you pass too, the game ends.` };
  return { text: last ? `${last}Your turn.` : "Type a word, or pick its tiles." };
}

/** @type {(game: Game, ply: Ply) => string} */
export function describePly(game, { player, move }) {
  return `${game.name(player)} ${move.square ? `played ${move.word} for ${move.points}` : "passed"}`;
}

/**
 * @param {Game} game
 * @returns {Status}
 */
export function resultStatus(game) {
  const { ending, scores } = game.view;
  if (!ending) return { text: scores.join(" to ") };
  const { winner, reason } = ending;
  const text = winner
    ? `${game.name(winner)} ${winner === game.human ? "win" : "wins"}, ${Math.max(...scores)} to ${Math.min(...scores)}`
    : `A draw, at ${plural(scores[0], "point")} each`;
  return { text, note: describeEnding(reason), tone: "result" };
}
