// One round on the screen: the word in hand, the clock, and the end.

import { Clock } from "../../../gui/page/clock.js";
import { closest, html, setChildren, setSentences, setStatus, within } from "../../../gui/page/dom.js";
import { holdOff } from "../../../gui/page/input.js";
import { describeMaterials } from "../../../gui/page/materials/names.js";
import { capitalized, plural } from "../../../gui/page/text.js";
import { isRefusal, refusal } from "../../../gui/page/wgi/engine.js";
import { Entry } from "./entry.js";
import { byId, root } from "./root.js";
import { Round } from "./round.js";
import { drawPath, drawTray } from "./tray.js";
import { describeRules, explainRefusal, shortestWord } from "./wording.js";
import { drawWords } from "./words.js";

/** @import { Status } from "../../../gui/page/dom.js" */
/** @import { TableEvents } from "../../../gui/page/screen.js" */
/** @import { Summary } from "../../../gui/page/storage/games.js" */
/** @import { Times } from "../../../gui/page/clock.js" */
/** @import { Saved } from "./round.js" */

/** @param {Status} status */
const say = (status) => setStatus(within(root, ".status"), status);

export class Table {
  #round;
  #events;
  #clock;
  #playing;
  #visible = false;
  /** Coming back to the table leaves a half-typed word as it was. */
  #isDrawn = false;
  /**
   * Words are played in turn, and the round ends after the last.
   * @type {Promise<unknown>}
   */
  #lastPlay = Promise.resolve();

  /** @type {(saved: Saved, events: TableEvents) => Promise<Table>} */
  static async open(saved, events) {
    return new Table(await Round.open(saved, events.onDeath), saved.clock, events);
  }

  /**
   * @param {Round} round
   * @param {Times} times
   * @param {TableEvents} events
   */
  constructor(round, times, events) {
    this.#round = round;
    this.#events = events;
    this.#playing = !round.ending;
    this.#clock = new Clock(times, () => this.#tick());
    this.entry = new Entry(
      round,
      () => say({ text: "" }),
      () => this.enter(),
    );
  }

  /** @returns {Saved} */
  saved() {
    return { ...this.#round.saved(), clock: this.#clock.saved() };
  }

  /** @returns {Summary} */
  summary() {
    const { tray, order, found, ending, score } = this.#round;
    const title = `${tray.length} × ${tray[0].length}${order.rival && ` v ${capitalized(order.rival)}`}`;
    if (ending) return { progress: "finished", title, result: this.#result() };
    const result = `${plural(found.length, "word")}, ${plural(score, "point")}`;
    return { progress: found.length > 0 ? "unfinished" : "new", title, result };
  }

  /**
   * Another tray under the same rules. A word that was hidden has been seen, so it is not hidden again.
   * @returns {Saved}
   */
  rematch() {
    const { order, tray } = this.#round;
    const keys = {
      ...order.keys,
      size: `${tray.length}x${tray[0].length}`,
      tray: "",
      contains: "",
      seed: "random",
    };
    return { order: { ...order, keys }, clock: { ...this.#clock.saved(), elapsed: 0 } };
  }

  close() {
    this.setVisible(false);
    this.#round.close();
  }

  /**
   * The clock runs only while the tray is in view.
   * @param {boolean} visible
   */
  setVisible(visible) {
    this.#visible = visible;
    this.#clock.setRunning(visible && this.#playing);
    if (visible && !this.#isDrawn) this.#draw();
  }

  focus() {
    if (!this.#playing) return;
    // On a touch screen, focus in the text box would raise a keyboard over the tray.
    if (matchMedia("(pointer: coarse)").matches) byId("tray").focus({ preventScroll: true });
    else this.entry.focus();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!this.#playing) return;
    if (/^(\p{L}|Backspace)$/u.test(event.key)) this.entry.focus();
    if (event.key === "Escape") this.entry.clear();
    if (event.key === "Enter" && !closest(event, "button, a, summary")) this.enter();
  }

  enter() {
    const { text, tracedPath } = this.entry;
    if (!text || !this.#playing) return;
    this.entry.clear();
    const round = this.#round;
    this.#lastPlay = this.#lastPlay.then(async () => {
      const letters = await round.fillWild(text.toUpperCase(), tracedPath);
      const played = await round.play(letters ?? text, tracedPath).catch(refusal);
      this.#events.onChange();
      const isRefused = isRefusal(played);
      const tone = isRefused ? "bad" : "good";
      if (!this.entry.text) drawPath(round.tray, isRefused ? (tracedPath ?? []) : played.path, tone);
      if (isRefused)
        return say({ text: explainRefusal(played, letters ?? text.toUpperCase(), round.rules), tone });
      say({ word: played.word, text: `scores ${plural(played.points, "point")}`, tone });
      this.#drawProgress();
    });
  }

  /** The computer has the round's whole time, or with no limit as long as the player took. */
  async finish() {
    if (!this.#playing) return;
    this.#playing = false;
    this.#clock.setRunning(false);
    const { limit, elapsed } = this.#clock.saved();
    await this.#lastPlay;
    await this.#round.finish(limit || elapsed);
    this.#events.onChange();
    holdOff(within(root, ".controls"));
    this.#isDrawn = false;
    if (!this.#visible) return;
    this.#draw();
    scrollTo(0, 0);
  }

  #tick() {
    this.#drawClock();
    this.#events.onChange();
    if (this.#clock.hasExpired) this.finish();
  }

  #drawClock() {
    const { text, share, isShort } = this.#clock.reading;
    byId("clock").textContent = text;
    byId("clock-gauge").style.setProperty("--filled", String(share));
    byId("clock-gauge").classList.toggle("hurry", isShort);
  }

  #result() {
    const { found, score, ending, order } = this.#round;
    if (!order.rival) return `You found ${plural(found.length, "word")}, for ${plural(score, "point")}`;
    const theirs = ending?.scores[1] ?? 0;
    if (score === theirs) return `A draw, at ${plural(score, "point")} each`;
    return score > theirs
      ? `You win, ${score} to ${theirs}`
      : `${capitalized(order.rival)} wins, ${theirs} to ${score}`;
  }

  #draw() {
    const { tray, values, rules, ending, order } = this.#round;
    this.#isDrawn = true;
    drawTray(tray, values);
    if (this.#playing) this.entry.listen();
    within(root, ".table").classList.toggle("over", ending !== undefined);
    byId("word-form").hidden = byId("finish").hidden = ending !== undefined;
    byId("boggle-over").hidden = !ending;
    setSentences(byId("boggle-rules"), describeRules(rules));
    within(root, ".in-use").textContent = describeMaterials(order.materials);
    this.entry.clear();
    this.#drawClock();
    this.#drawProgress();
    const note = this.#clock.hasExpired ? "Time is up." : "You finished the round.";
    say(ending ? { text: this.#result(), note, tone: "result" } : { text: shortestWord(rules) });
  }

  #drawProgress() {
    const { tray, score, ending, order } = this.#round;
    const other = order.rival ? ` to ${ending?.scores[1]}` : ` of ${ending?.maximum}`;
    setChildren(byId("boggle-score"), score, ending && html("small", {}, other));
    byId("score-gauge").style.setProperty("--filled", String(ending?.maximum ? score / ending.maximum : 0));
    drawWords(this.#round, ({ word, points, path }) => {
      this.entry.clear();
      drawPath(tray, path);
      say({ word, text: `is worth ${plural(points, "point")}`, note: ending && this.#result() });
    });
  }
}
