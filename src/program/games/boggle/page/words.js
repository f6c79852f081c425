// The words found, and after the round those shared and missed. Each can show its path.

import { html, setChildren } from "../../../gui/page/dom.js";
import { capitalized, plural } from "../../../gui/page/text.js";
import { byId } from "./root.js";

/** @import { Word } from "./dice.js" */
/** @import { Round } from "./round.js" */

/** @typedef {[kind: string, title: string, words: Word[]]} Group */

/** Of one group. A tray with wild dice can hold most of the word list. */
const MOST_SHOWN = 1000;

/** @type {(round: Round) => Group[]} */
function foundGroups({ found, ending, order }) {
  const own = found.toReversed();
  if (!ending || !order.rival) return [["found", "Found", own]];
  return [
    ["found", "Only you", own.filter((entry) => !entry.shared)],
    ["rivals", `Only ${capitalized(order.rival)}`, ending.rivals.filter((entry) => !entry.shared)],
    ["shared", "Shared, so worth nothing", own.filter((entry) => entry.shared)],
  ];
}

/** @type {(round: Round) => Group[]} */
function missedGroups({ ending }) {
  const { missed = [], common } = ending ?? {};
  /** @type {Group[]} */
  const groups = [
    ["missed", "Missed: common words", missed.filter(({ word }) => common?.has(word))],
    ["missed", common ? "Missed: rarer words" : "Missed", missed.filter(({ word }) => !common?.has(word))],
  ];
  return groups.filter(([, , words]) => words.length > 0);
}

/** @type {(round: Round, onShow: (word: Word) => void) => void} */
export function drawWords(round, onShow) {
  const list = byId("words");
  /**
   * Radio buttons, so that the arrow keys walk through the words.
   * @param {Word} entry
   */
  const chip = (entry) => {
    const input = html("input", { type: "radio", name: "shown", onclick: () => onShow(entry) });
    const preview = () => round.ending && !list.querySelector(":checked") && onShow(entry);
    return html("label", { onmousemove: preview }, input, entry.word, html("small", {}, entry.points));
  };
  const sections = [...foundGroups(round), ...missedGroups(round)].map(([kind, title, words]) =>
    html(
      "section",
      { class: kind },
      html("h3", {}, title, html("span", {}, words.length)),
      html("div", { class: "chips" }, words.slice(0, MOST_SHOWN).map(chip)),
      words.length > MOST_SHOWN &&
        html("p", { class: "empty" }, `… and ${plural(words.length - MOST_SHOWN, "more word")}`),
    ),
  );
  const isEmpty = !round.ending && round.found.length === 0;
  setChildren(list, sections, isEmpty && html("p", { class: "empty" }, "Your words will gather here."));
}
