// A game of Scramble, held by an engine of its own. The page asks only what the human may know.

import { capitalized } from "../dom.js";
import { Engine, Refusal } from "../wgi/engine.js";
import { numberAfter, parseMove, parseTiles, parseView } from "../wgi/replies.js";
import { HUMAN, isMove } from "./record.js";

const THINKING_TIME = "movetime 500";

export class Game {
  /** Each is `{ player, move, before, after }`, with the views on either side of the move. */
  plies = [];
  view;
  #engine;
  #opening;

  /** `seats` holds HUMAN or a level for each player. `commands` is a record, or a `newgame`. */
  static open({ seats, commands }, onDeath) {
    const game = new Game(seats, new Engine("scramble", onDeath));
    return game.#engine.closeUnless(() => game.#replay(commands));
  }

  constructor(seats, engine) {
    this.seats = seats;
    /** The human's seat, or undefined when two levels play. */
    this.human = seats.indexOf(HUMAN) + 1 || undefined;
    this.#engine = engine;
  }

  get humanToMove() {
    return !this.view.over && this.view.turn === this.human;
  }

  /** The player whose chances are charted. */
  get viewer() {
    return this.human ?? 1;
  }

  get canUndo() {
    return this.plies.some((ply) => !this.human || ply.player === this.human);
  }

  name(player) {
    const name = capitalized(this.seats[player - 1]);
    return this.seats[0] === this.seats[1] ? `${name} ${player}` : name;
  }

  /** Made here rather than by `record`, so that it outlives the engine. */
  saved() {
    const moves = this.plies.map(({ move }) => (move.square ? `play ${move.text}` : "pass"));
    return { seats: this.seats, commands: [...this.#opening, ...moves] };
  }

  async play(text) {
    const { final } = await this.#engine.send(text === "pass" ? text : `play ${text}`);
    await this.#note({ ...parseMove(text), points: numberAfter("points", final) });
  }

  async playComputer() {
    const level = this.seats[this.view.turn - 1];
    const { final } = await this.#engine.send(`genmove ${THINKING_TIME} level ${level}`);
    await this.#note(parseMove(final));
  }

  /** Goes back to the human's last turn, or by one move if there is no human. */
  async undo() {
    do {
      await this.#engine.send("undo");
      this.view = this.plies.pop().before;
    } while (this.human && !this.humanToMove);
  }

  async pointsFor(text) {
    return numberAfter("points", (await this.#engine.send(`try ${text}`)).final);
  }

  async hint() {
    return parseMove((await this.#engine.send("go")).final);
  }

  /** A map from each square where a word can start to the directions that it can take. */
  async starts() {
    const starts = new Map();
    for (const line of (await this.#engine.send("moves", { spoiler: true })).lines("move")) {
      const [square, direction] = line.split(" ");
      starts.set(square, (starts.get(square) ?? new Set()).add(direction));
    }
    return starts;
  }

  async tiles() {
    return parseTiles(await this.#askAsHuman("tiles"));
  }

  close() {
    this.#engine.close();
  }

  async #replay(commands) {
    const secret = this.human !== undefined;
    const record = async () => (await this.#engine.send("record", { secret })).lines("record");
    for (const command of commands) await this.#engine.send(command, { secret });

    // The engine's own record has the seed that was picked, and each move in its usual form.
    const lines = await record();
    if (!lines.some((line) => line.startsWith("newgame scramble"))) {
      throw new Refusal("it is not a game of Scramble");
    }
    this.#opening = lines.filter((line) => !isMove(line));
    const moves = lines.filter(isMove).map((line) => parseMove(line).text);
    for (const _ of moves) await this.#engine.send("undo");
    this.view = await this.#look();
    for (const move of moves) await this.play(move);
    return this;
  }

  async #note(move) {
    const [before, after] = [this.view, await this.#look()];
    this.plies.push({ player: before.turn, move, before, after });
    this.view = after;
  }

  async #look() {
    return parseView(await this.#askAsHuman("state"));
  }

  #askAsHuman(command) {
    return this.#engine.send(this.human ? `${command} player ${this.human}` : command);
  }
}
