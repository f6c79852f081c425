// Crossword's calls and replies in the JavaScript client.

import { checkedFile } from "../../client/input.js";
import { after, linesOf, parseProgress } from "../../client/replies.js";

/** @import { Commands } from "../../client/commands.js" */
/** @import { Contents } from "../../client/input.js" */
/** @import { Seed, Value } from "../../client/keys.js" */

/**
 * Any other key of the protocol may be given too.
 * @typedef {{ layout?: string, racksize?: number, bingo?: number, players?: number,
 *   challenge?: "void" | "single" | "double" | "5pt" | "10pt", openracks?: boolean, seed?: Seed,
 *   bag?: string, [key: string]: Value }} CrosswordKeys
 */

/**
 * Racks and scores are in the order of the seats, whoever is to move.
 * @typedef {object} CrosswordState
 * @property {"crossword"} game
 * @property {string} rules can follow `newgame`
 * @property {string} position is a command
 * @property {string} cgp has the mover first
 * @property {string[]} board rows, with `.` for an empty square and a blank in lower case
 * @property {string[]} racks with `?` for a blank; a hidden one is empty
 * @property {number[]} scores with the last racks counted in once the game is over
 * @property {number} turn
 * @property {number} zeros scoreless turns in a row
 * @property {number} bag
 * @property {boolean} isOver
 * @property {number | undefined} winner 0 for a draw
 * @property {string | undefined} reason why it is over: `out` or `zeros`
 */

/** @type {(lines: string[]) => CrosswordState} */
export function parseState(lines) {
  const progress = parseProgress(lines);
  const cgp = progress.position.slice("position cgp ".length);
  const [board, racks, scores, [zeros]] = cgp.split(" ").map((field) => field.split("/"));
  const turn = Number.parseInt(linesOf("turn", lines)[0], 10);
  /** @param {string[]} moverFirst */
  const bySeat = (moverFirst) => [...moverFirst.slice(1 - turn), ...moverFirst.slice(0, 1 - turn)];
  const final = linesOf("gameover", lines).map((line) => after("scores", line).split("/"));
  return {
    game: "crossword",
    ...progress,
    cgp,
    board: board.filter(Boolean).map((row) => row.replace(/\d+/g, (run) => ".".repeat(Number(run)))),
    racks: bySeat(racks),
    scores: (final.at(0) ?? bySeat(scores)).map(Number),
    turn,
    zeros: Number(zeros),
  };
}

/** @param {Commands} engine */
export const calls = (engine) => ({
  /** @param {CrosswordKeys} [keys] */
  async newCrossword(keys) {
    const { last } = await engine.ask("newgame crossword", keys);
    return { seed: BigInt(after("seed", last)) };
  },

  /**
   * Sets up a crossword position. The mover becomes player 1.
   * @param {string} line of CGP
   * @returns {Promise<string[]>} a warning for each operation that was ignored
   */
  positionCgp(line) {
    return engine.list("warning", `position cgp ${line}`);
  },

  /**
   * Replaces the crossword game with that of a GCG file, of up to 49,000 bytes.
   * @param {Contents} contents
   * @returns {Promise<string[]>} the engine's warnings
   */
  async readGcg(contents) {
    const characters = Array.from(checkedFile("", contents), (byte) => String.fromCharCode(byte));
    return engine.list("warning", `gcg-read ${btoa(characters.join(""))}`);
  },

  /** The game as a GCG file. */
  async writeGcg() {
    return (await engine.list("text", "gcg-write")).map((line) => `${line}\n`).join("");
  },

  /** @param {string} tiles with `?` for a blank */
  async exchange(tiles) {
    await engine.play(`exchange ${tiles}`);
  },

  /** Challenges the last play, and tells whether it was a phony and came off. */
  async challenge() {
    return after("phony", (await engine.ask("challenge")).last) === "yes";
  },

  /**
   * Enters a challenge that was decided elsewhere.
   * @param {boolean} isPhony
   * @param {number} [points] that a valid play gains by it
   */
  async verdict(isPhony, points) {
    await engine.ask(`verdict phony ${isPhony ? "yes" : "no"}`, { points });
  },

  /**
   * Gives the mover, or another player, these of the unseen tiles.
   * @param {string} tiles
   * @param {number} [player]
   */
  async rack(tiles, player) {
    await engine.ask(`rack ${tiles || "-"}`, { player });
  },

  /**
   * Takes points from a player for overtime.
   * @param {number} points
   * @param {number} player
   */
  async penalty(points, player) {
    await engine.ask(`penalty ${points}`, { player });
  },

  /** @param {string} line to add to the note on the last move */
  async note(line) {
    await engine.ask(`note ${line}`);
  },

  /**
   * Names the game or a player.
   * @param {string} name such as `title` or `player1`
   * @param {string} text
   */
  async tag(name, text) {
    await engine.ask(`tag ${name} ${text}`);
  },
});
