// The dice, and a path drawn over them.

import { byId, capitalized, html, setGridSize, svg } from "../dom.js";

export function drawTray(rows) {
  const die = (face) =>
    html(
      "div",
      { class: face ? "die" : "die blocked" },
      html("span", {}, capitalized(face.toLowerCase())),
    );
  const viewBox = `0 0 ${rows[0].length} ${rows.length}`;
  setGridSize(byId("tray"), rows);
  byId("tray").replaceChildren(
    html(
      "div",
      { id: "dice", class: "dice" },
      rows.flat().map(die),
      svg("svg", { id: "path", viewBox }),
    ),
  );
}

/** `tone` is "good", "bad" or nothing. */
export function drawPath(path, tone = "") {
  const centres = path.map(({ row, column }) => [column + 0.5, row + 0.5]);
  const disc = ([cx, cy], index) =>
    svg("circle", { cx, cy, r: 0.3, class: index === 0 && "first" });
  byId("path").dataset.tone = tone;
  byId("path").replaceChildren(
    svg("polyline", { points: centres.join(" ") }),
    ...centres.map(disc),
  );
}
