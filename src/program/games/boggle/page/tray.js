// The dice, and a path drawn over them.

import { face, html, setChildren, setGridSize, svg, within } from "../../../gui/page/dom.js";
import { adjacent, wrapped } from "./cells.js";
import { WILD } from "./dice.js";
import { byId } from "./root.js";
import { BONUSES } from "./wording.js";

/** @import { Cell, Die } from "./dice.js" */

/**
 * @param {Die[][]} tray
 * @param {Map<string, number>} values of tiles, if words score by them
 */
export function drawTray(tray, values) {
  /** @param {string} letters */
  const value = (letters) =>
    values.get(letters) ?? [...letters].reduce((sum, it) => sum + (values.get(it) ?? 0), 0);
  /** @param {Die} die */
  const draw = ({ letters, bonus }) =>
    html(
      "div",
      {
        class: letters ? "die" : "die blocked",
        "data-bonus": bonus || false,
        "data-value": value(letters) || false,
      },
      face(letters === WILD ? "★" : letters.replace(/(?<=.).+/u, (rest) => rest.toLowerCase())),
      bonus !== "" && html("small", {}, BONUSES[bonus]),
    );
  const path = svg("svg", { viewBox: `0 0 ${tray[0].length} ${tray.length}`, "aria-hidden": "true" });
  setGridSize(byId("tray"), tray);
  setChildren(
    byId("tray"),
    html("div", { id: "dice", class: "dice" }, tray.flat().map(draw), html("div", { id: "path" }, path)),
  );
}

/** @param {Cell} cell */
const centre = ({ row, column }) => `${column + 0.5},${row + 0.5}`;

/**
 * @param {Die[][]} tray
 * @param {Cell[]} path
 * @param {"good" | "bad"} [tone]
 */
export function drawPath(tray, path, tone) {
  // A step across an edge leaves the tray on one side, and comes in on the other.
  const strokes = [path.slice(0, 1)];
  path.slice(1).forEach((to, index) => {
    const from = path[index];
    strokes[strokes.length - 1].push(wrapped(tray, from, to));
    if (!adjacent(from, to)) strokes.push([wrapped(tray, to, from), to]);
  });
  const lines = strokes.map((stroke) => svg("polyline", { points: stroke.map(centre).join(" ") }));
  const discs = path.map(({ row, column }, index) =>
    svg("circle", {
      cx: column + 0.5,
      cy: row + 0.5,
      r: index === 0 ? 0.34 : 0.3,
      class: index === 0 && "first",
    }),
  );
  const layer = within(byId("tray"), "#path");
  layer.dataset.tone = tone ?? "";
  layer.firstElementChild?.replaceChildren(...lines, ...discs);
}
