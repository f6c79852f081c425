// A round of Boggle, held by an engine of its own.

import { Engine, refusal } from "../wgi/engine.js";
import { numberAfter, parsePath, parseTray, parseWord, writePath } from "../wgi/replies.js";

const COMMON_WORDS = "common 35";

export class Round {
  /** Each is `{ word, points, path }`. */
  found = [];
  /** Set when the round ends: `{ maximum, common, rare }`, the last two being missed words. */
  ending = null;
  #engine;
  #opening;
  #rules;

  /** `opening` is the commands that roll the tray, and `plays` the words found so far. */
  static open({ opening, plays = [], over = false }, onDeath) {
    const round = new Round();
    const engine = (round.#engine = new Engine("boggle", onDeath));
    return engine.closeUnless(async () => {
      for (const command of opening) await engine.send(command);
      round.#opening = (await engine.send("record")).lines("record");
      [round.#rules] = (await engine.send("state")).lines("rules");
      round.tray = parseTray(round.#rules);
      for (const { word, path } of plays) await round.play(word, path);
      if (over) await round.finish();
      return round;
    });
  }

  get score() {
    return this.found.reduce((sum, word) => sum + word.points, 0);
  }

  get shortestWord() {
    return numberAfter("minlength", this.#rules);
  }

  /** The command for another tray of this size, under these rules. */
  get reroll() {
    const size = `size ${this.tray.length}x${this.tray[0].length}`;
    return `newgame ${this.#rules.replace(/tray \S+/, size)} seed random`;
  }

  saved() {
    return { opening: this.#opening, plays: this.found, over: this.ending !== null };
  }

  /** Without a `path`, the engine finds one. */
  async play(word, path) {
    const command = path ? `play ${word} path ${writePath(path)}` : `play ${word}`;
    const { final } = await this.#engine.send(command);
    this.found.push({ ...parseWord(final), word });
    return this.found.at(-1);
  }

  /** Where letters lie on the tray, if they do. It does not tell whether they make a word. */
  async trace(letters) {
    const reply = await this.#engine.send(`boggle-path ${letters}`).catch(refusal);
    return parsePath(reply.final ?? "");
  }

  async finish() {
    const [gameover] = (await this.#engine.send("pass")).lines("gameover");
    const found = await this.#wordSet("state", "found");
    const common = await this.#wordSet(`boggle-solve ${COMMON_WORDS}`, "word");
    const missed = (await this.#engine.send("boggle-solve"))
      .lines("word")
      .map(parseWord)
      .filter(({ word }) => !found.has(word))
      .sort((a, b) => b.points - a.points);
    this.ending = {
      maximum: numberAfter("maximum", gameover),
      common: missed.filter(({ word }) => common.has(word)),
      rare: missed.filter(({ word }) => !common.has(word)),
    };
  }

  close() {
    this.#engine.close();
  }

  async #wordSet(command, kind) {
    const lines = (await this.#engine.send(command)).lines(kind);
    return new Set(lines.map((line) => parseWord(line).word));
  }
}
