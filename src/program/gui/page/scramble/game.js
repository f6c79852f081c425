// A game of Scramble, held by an engine of its own. The page asks only what the human may know.

import { materialsOf } from "../materials/setup.js";
import { capitalized } from "../text.js";
import { Engine } from "../wgi/engine.js";
import { numberAfter } from "../wgi/replies.js";
import { HUMAN } from "./record.js";
import { replay } from "./replay.js";
import { parseMove, parseTiles, parseView } from "./replies.js";

/** @import { Starts } from "./draft.js" */
/** @import { Saved } from "./record.js" */
/** @import { Move, View } from "./replies.js" */
/** @typedef {{ player: number, move: Move, before: View, after: View }} Ply */

const THINKING_TIME = "movetime 500";

/** @type {(engine: Engine, command: string, player: number) => ReturnType<Engine["send"]>} */
const askAs = (engine, command, player) => engine.send(player ? `${command} player ${player}` : command);

/** @param {string} text */
const commandFor = (text) => (text === "pass" ? text : `play ${text}`);

export class Game {
  /** @type {Ply[]} */
  plies = [];
  #engine;
  #opening;
  /** @type {string[]} */
  #undone = [];

  /**
   * @param {Saved} saved
   * @param {(reason: string) => void} onDeath
   */
  static open(saved, onDeath) {
    const engine = new Engine("scramble", onDeath);
    const human = saved.seats.indexOf(HUMAN) + 1;
    return engine.closeUnless(async () => {
      const { opening, moves } = await replay(engine, saved, human > 0);
      const game = new Game(engine, saved.seats, opening, parseView(await askAs(engine, "state", human)));
      for (const move of moves) await game.play(parseMove(move).text);
      game.#undone = [...(saved.undone ?? [])];
      return game;
    });
  }

  /**
   * @param {Engine} engine
   * @param {string[]} seats
   * @param {string[]} opening the record, up to its first move
   * @param {View} view
   */
  constructor(engine, seats, opening, view) {
    this.#engine = engine;
    this.#opening = opening;
    this.seats = seats;
    /** The human's seat, or 0 when two levels play. */
    this.human = seats.indexOf(HUMAN) + 1;
    this.materials = materialsOf(opening);
    this.view = view;
  }

  get humanToMove() {
    return !this.view.ending && this.view.turn === this.human;
  }

  /** The player whose chances are charted. */
  get viewer() {
    return this.human || 1;
  }

  get canUndo() {
    return this.plies.some((ply) => !this.human || ply.player === this.human);
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {number} player */
  name(player) {
    const name = capitalized(this.seats[player - 1]);
    return this.seats[0] === this.seats[1] ? `${name} ${player}` : name;
  }

  /**
   * Made here rather than by `record`, so that it outlives the engine.
   * @param {number} [length] how many moves to keep
   * @returns {Saved}
   */
  saved(length) {
    const moves = this.plies.slice(0, length).map(({ move }) => commandFor(move.text));
    return { seats: this.seats, commands: [...this.#opening, ...moves], undone: [...this.#undone] };
  }

  /** @param {string} text */
  async play(text) {
    const { final } = await this.#engine.send(commandFor(text));
    await this.#note({ ...parseMove(text), points: numberAfter("points", final) });
  }

  async playComputer() {
    const level = this.seats[this.view.turn - 1];
    const { final } = await this.#engine.send(`genmove ${THINKING_TIME} level ${level}`);
    await this.#note(parseMove(final));
  }

  /** Goes back to the human's last turn, or by one move if there is no human. */
  async undo() {
    while (this.canUndo) {
      await this.#engine.send("undo");
      const [{ move, before }] = this.plies.splice(-1);
      this.#undone.push(move.text);
      this.view = before;
      if (!this.human || this.humanToMove) break;
    }
  }

  async redo() {
    while (this.canRedo) {
      await this.play(this.#undone[this.#undone.length - 1]);
      if (!this.human || this.humanToMove) break;
    }
  }

  /** @param {string} text */
  async pointsFor(text) {
    return numberAfter("points", (await this.#engine.send(`try ${text}`, { probe: true })).final);
  }

  async hint() {
    return parseMove((await this.#engine.send("go")).final);
  }

  async starts() {
    /** @type {Starts} */
    const starts = new Map();
    for (const line of (await this.#engine.send("moves", { spoiler: true })).lines("move")) {
      const [square, direction] = line.split(" ");
      starts.set(square, (starts.get(square) ?? new Set()).add(direction));
    }
    return starts;
  }

  async tiles() {
    return parseTiles(await askAs(this.#engine, "tiles", this.human));
  }

  close() {
    this.#engine.close();
  }

  /**
   * Any move but the one that was taken back leaves nothing to redo.
   * @param {Move} move
   */
  async #note(move) {
    const [before, after] = [this.view, parseView(await askAs(this.#engine, "state", this.human))];
    this.plies.push({ player: before.turn, move, before, after });
    this.view = after;
    if (this.#undone.pop() !== move.text) this.#undone = [];
  }
}
