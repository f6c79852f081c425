// A game of racks and a board, held by an engine of its own. The page asks only what the person at it may know.

import { numberAfter, splitTiles } from "../../../client/replies.js";
import { materialsOf } from "../materials/setup.js";
import { capitalized } from "../text.js";
import { closeUnless, startEngine } from "../wgi/engine.js";
import { Alphabet } from "./alphabet.js";
import { commandFor, isAnnotation, located, moveOf } from "./moves.js";
import { HUMAN } from "./record.js";
import { replay } from "./replay.js";

/** @import { Level } from "../../../client/keys.js" */
/** @import { Engine } from "../wgi/engine.js" */
/** @import { Saved, Stop } from "./record.js" */
/** @import { Ending, Move, Tiles, Variant, View } from "./variant.js" */

/**
 * `annotations` are the commands that came before the move's own, and `squares` those that it filled.
 * @typedef {{ player: number, move: Move, command: string, annotations: string[],
 *   before: View, after: View, squares: string[] }} Ply
 */

const THINKING_MS = 500;

export class Game {
  /** @type {Ply[]} */
  plies = [];
  /** @type {Tiles} */
  tiles = new Map();
  alphabet = new Alphabet([]);
  /** @type {Stop | undefined} */
  stop;
  #opening;
  /** @type {string[]} */
  #annotations = [];
  /** @type {string[]} */
  #undone = [];
  /** Whose eyes the page has, or 0 for everyone's. */
  #seat;

  /**
   * @param {Variant} variant
   * @param {Saved} saved
   * @param {(reason: string) => void} onDeath
   * @param {string} [name] labels its traffic
   */
  static open(variant, saved, onDeath, name = variant.name) {
    const seat = saved.seats.indexOf(HUMAN) + 1;
    const secret = seat > 0 && !saved.isStudy;
    const engine = startEngine(name, onDeath, { secret, spoilers: /^(moves|gcg-write)/, probes: /^try/ });
    return closeUnless(engine, async () => {
      const { opening, later } = await replay(variant, engine, saved);
      const game = new Game(
        variant,
        engine,
        saved,
        opening,
        await variant.askView(engine, seat || undefined),
      );
      await game.#look();
      for (const command of later)
        await (isAnnotation(command) ? game.#annotate(command) : game.play(moveOf(command)));
      await game.countTiles();
      game.alphabet = new Alphabet(game.tiles.keys());
      game.#undone = [...(saved.undone ?? [])];
      game.stop = saved.stop && saved.stop.player <= game.seats.length ? saved.stop : undefined;
      return game;
    });
  }

  /**
   * @param {Variant} variant
   * @param {Engine} engine
   * @param {Saved} saved
   * @param {string[]} opening the record, up to its first move
   * @param {View} view
   */
  constructor(variant, engine, saved, opening, view) {
    this.variant = variant;
    this.engine = engine;
    this.#opening = opening;
    this.#seat = saved.seats.indexOf(HUMAN) + 1;
    // A file may have more players than the form had. People take the other seats.
    const isSeated = saved.seats.length === view.racks.length;
    this.seats = isSeated ? saved.seats : view.racks.map(() => HUMAN);
    this.people = this.seats.filter((seat) => seat === HUMAN).length;
    this.isStudy = saved.isStudy ?? false;
    this.isSetUp = opening.some((line) => line.startsWith("position "));
    this.materials = materialsOf(opening);
    this.view = view;
  }

  /**
   * By the rules, or else by a resignation, a clock, or the end of a record.
   * @returns {Ending | undefined}
   */
  get ending() {
    const { stop, view } = this;
    if (view.ending || !stop) return view.ending;
    const scores = view.scores.map((score, index) => (index + 1 === stop.player ? -Infinity : score));
    const leaders = scores.flatMap((score, index) => (score === Math.max(...scores) ? [index + 1] : []));
    return { ...stop, winner: stop.player && leaders.length === 1 ? leaders[0] : 0 };
  }

  get humanToMove() {
    return !this.ending && this.seats[this.view.turn - 1] === HUMAN;
  }

  /** The player whose rack is on show, and whose chances are charted. */
  get viewer() {
    return (this.people > 1 && this.ending ? 1 : this.#seat) || 1;
  }

  get canUndo() {
    return this.plies.some((ply) => !this.people || this.seats[ply.player - 1] === HUMAN);
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {number} player */
  name(player) {
    const seat = this.seats[player - 1];
    const isOneOfAKind = this.seats.indexOf(seat) === this.seats.lastIndexOf(seat);
    const usual = isOneOfAKind
      ? capitalized(seat)
      : `${seat === HUMAN ? "Player" : capitalized(seat)} ${player}`;
    const tag = this.#opening.findLast((line) => line.startsWith(`tag player${player} `));
    const [nickname, ...full] = tag?.split(" ").slice(2) ?? [];
    return full.join(" ") || nickname || usual;
  }

  /**
   * What the record says after so many moves.
   * @param {number} played
   */
  noteAfter(played) {
    const annotations = this.plies.at(played)?.annotations ?? this.#annotations;
    return annotations
      .flatMap((line) => (line.startsWith("note") ? line.slice("note ".length) : []))
      .join("\n");
  }

  /**
   * Made here rather than by `record`, so that it outlives the engine.
   * @returns {Saved}
   */
  saved() {
    return {
      ...this.before(this.plies.length),
      stop: this.stop,
      undone: [...this.#undone],
    };
  }

  /**
   * The game as it stood after so many moves.
   * @param {number} length
   * @returns {Saved}
   */
  before(length) {
    const moves = this.plies
      .slice(0, length)
      .flatMap(({ annotations, command }) => [...annotations, command]);
    const commands = [
      ...this.#opening,
      ...moves,
      ...(this.plies.at(length)?.annotations ?? this.#annotations),
    ];
    return { seats: this.seats, isStudy: this.isStudy, commands };
  }

  /** @param {string} text */
  async play(text) {
    const { last } = await this.engine.ask(commandFor(text));
    const move = {
      text: text.startsWith("verdict") ? "challenge" : text,
      points: numberAfter("points", last),
    };
    await this.#note(move, commandFor(text));
  }

  async playComputer() {
    const level = /** @type {Level} */ (this.seats[this.view.turn - 1]);
    await this.#note(await this.engine.genmove({ movetime: THINKING_MS, level }));
  }

  /** Goes back to a person's last turn, or by one move if no person plays. */
  async undo() {
    while (this.canUndo) {
      await this.engine.undo();
      const [{ command, annotations, before }] = this.plies.splice(-1);
      this.#undone.push(moveOf(command));
      [this.view, this.#annotations] = [before, annotations];
      if (this.people > 1) this.#seat = before.turn;
      if (!this.people || this.humanToMove) break;
    }
  }

  async redo() {
    while (this.canRedo) {
      await this.play(this.#undone[this.#undone.length - 1]);
      if (!this.people || this.humanToMove) break;
    }
  }

  async hint() {
    return located(this.variant, await this.engine.go());
  }

  async countTiles() {
    const tiles = await this.engine.tiles(this.#seat || undefined);
    this.tiles = new Map(tiles.map((tile) => [tile.letter, tile]));
  }

  /**
   * A move's name in a list. Of a rival's exchange, only the count is known until the end.
   * @param {Ply} ply
   */
  asSeen({ player, move }) {
    const [kind, tiles] = move.text.split(" ");
    const isKnown =
      this.ending || this.isStudy || !this.people || (this.people === 1 && player === this.#seat);
    return kind !== "exchange" || isKnown || /^\d/.test(tiles)
      ? move
      : { ...move, text: `exchange ${splitTiles(tiles).length}` };
  }

  close() {
    this.engine.close();
  }

  /** Where people share the page, it has the eyes of the one to move. */
  async #look() {
    let view = await this.variant.askView(this.engine, this.#seat || undefined);
    if (this.people > 1 && view.turn !== this.#seat) {
      this.#seat = view.turn;
      view = await this.variant.askView(this.engine, this.#seat);
    }
    this.view = view;
  }

  /** @param {string} command */
  async #annotate(command) {
    await this.engine.ask(command);
    this.#annotations.push(command);
    if (!command.startsWith("note")) await this.#look();
  }

  /**
   * Any move but the one that was taken back leaves nothing to redo.
   * @param {{ text: string, points: number }} move
   */
  async #note(move, command = commandFor(move.text)) {
    const { variant, view: before } = this;
    await this.#look();
    const after = this.view;
    const squares = after.board.flatMap((tiles, row) =>
      tiles.flatMap((tile, column) =>
        tile && !before.board[row][column] ? variant.squareName(row, column) : [],
      ),
    );
    const annotations = this.#annotations;
    this.plies.push({
      player: before.turn,
      move: located(variant, move),
      command,
      annotations,
      before,
      after,
      squares,
    });
    this.#annotations = [];
    if (this.#undone.pop() !== moveOf(command)) this.#undone = [];
  }
}
