// The words found, and after the round the words missed. Each can show its path.

import { byId, html } from "../dom.js";

export function drawWords({ found, ending }, onShow) {
  // Radio buttons, so that the arrow keys walk through the words.
  const chip = (entry) => {
    const show = () => onShow(entry);
    const input = html("input", { type: "radio", name: "shown", onclick: show });
    const points = html("small", {}, entry.points);
    return html("label", { onmousemove: ending ? show : undefined }, input, entry.word, points);
  };
  const group = (kind, title, words) =>
    html(
      "section",
      { class: kind },
      html("h3", {}, title, html("span", {}, words.length)),
      html("div", { class: "chips" }, words.map(chip)),
    );
  const { common = [], rare = [] } = ending ?? {};
  const groups = [
    group("found", "Found", found.toReversed()),
    !ending && !found.length && html("p", { class: "empty" }, "Your words will gather here."),
    common.length > 0 && group("missed", "Missed: common words", common),
    rare.length > 0 && group("missed", common.length ? "Missed: rarer words" : "Missed", rare),
  ];
  byId("words").replaceChildren(...groups.filter(Boolean));
}
