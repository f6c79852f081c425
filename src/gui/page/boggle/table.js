// One round as it is played: the word in hand, the clock, and the end.

import { byId, capitalized, html, plural, setStatus } from "../dom.js";
import { Refusal, refusal } from "../wgi/engine.js";
import { Clock } from "./clock.js";
import { Tracer } from "./tracer.js";
import { drawPath, drawTray } from "./tray.js";
import { drawWords } from "./words.js";

const input = byId("word");
const say = (status) => setStatus(byId("boggle-status"), status);
const typedWord = () => input.value.replace(/\s/g, "").toUpperCase();

export class Table {
  #round;
  #clock;
  #tracer;
  #playing;

  constructor(round, clock) {
    this.#round = round;
    this.#playing = !round.ending;
    this.#clock = new Clock(clock, () => this.finish());
    this.#tracer = new Tracer(
      round.tray,
      () => this.#onTrace(),
      () => this.enter(),
    );
  }

  saved() {
    return { ...this.#round.saved(), clock: this.#clock.saved() };
  }

  rematch() {
    return { opening: [this.#round.reroll], clock: { limit: this.#clock.saved().limit } };
  }

  close() {
    this.#clock.setRunning(false);
    this.#round.close();
  }

  /** The clock runs only while the tray is in view. */
  setVisible(visible) {
    this.#clock.setRunning(visible && this.#playing);
    if (!visible) return;
    this.#reset();
    // On a touch screen, focus would raise a keyboard over the tray.
    if (matchMedia("(pointer: fine)").matches) input.focus();
  }

  onKey({ key, target }) {
    if (!this.#playing) return;
    if (/^(\p{L}|Backspace)$/u.test(key)) input.focus();
    if (key === "Enter" && target === document.body) this.enter();
  }

  async onTyping() {
    const word = typedWord();
    this.#tracer.clear();
    const path = word ? await this.#round.trace(word) : [];
    if (word !== typedWord()) return;
    drawPath(path);
    say({ text: "" });
  }

  async enter() {
    const word = typedWord();
    if (!word || !this.#playing) return;
    const traced = this.#tracer.path.length ? this.#tracer.path : undefined;
    this.#clearWord();
    const played = await this.#round.play(word, traced).catch(refusal);
    const refused = played instanceof Refusal;
    if (!typedWord()) drawPath(played.path ?? traced ?? [], refused ? "bad" : "good");
    if (refused) return say({ text: capitalized(played.message), tone: "bad" });
    say({ word, text: `scores ${plural(played.points, "point")}`, tone: "good" });
    this.#drawProgress();
  }

  async finish() {
    if (!this.#playing) return;
    this.#playing = false;
    this.#clock.setRunning(false);
    await this.#round.finish();
    this.#reset();
  }

  #onTrace() {
    input.value = this.#tracer.letters;
    drawPath(this.#tracer.path);
    say({ text: "" });
  }

  #clearWord() {
    input.value = "";
    this.#tracer.clear();
  }

  #reset() {
    const { tray, ending, found, score } = this.#round;
    drawTray(tray);
    if (this.#playing) this.#tracer.listen();
    byId("tray").classList.toggle("live", this.#playing);
    byId("word-form").hidden = byId("finish").hidden = !this.#playing;
    byId("boggle-over").hidden = this.#playing;
    this.#clearWord();
    this.#clock.draw();
    this.#drawProgress();
    const summary = `You found ${plural(found.length, "word")}, for ${plural(score, "point")}`;
    const rule = `Words need at least ${plural(this.#round.shortestWord, "letter")}.`;
    say(ending ? { text: summary, tone: "result" } : { text: rule });
  }

  #drawProgress() {
    const { score, ending } = this.#round;
    const gauge = byId("boggle-score");
    gauge.replaceChildren(score, ending ? html("small", {}, ` of ${ending.maximum}`) : "");
    gauge.parentElement.style.setProperty("--filled", ending?.maximum ? score / ending.maximum : 0);
    drawWords(this.#round, ({ word, points, path }) => {
      this.#clearWord();
      drawPath(path);
      say({ word, text: `is worth ${plural(points, "point")}` });
    });
  }
}
