// The chart of winning chances.

import { byId, setChildren, svg } from "../dom.js";
import { percent } from "../text.js";

/** @import { Game } from "./game.js" */

const [WIDTH, HEIGHT, MARGIN] = [300, 116, 5];
const FEWEST_STEPS = 12;

/**
 * @param {Game} game
 * @param {(number | undefined)[]} chances the viewer's, at the start and after each move
 * @param {{ played: number, onPick: (played: number) => void }} [cursor] for stepping through a game
 */
export function drawChart(game, chances, cursor) {
  const top = game.viewer;
  const step = (WIDTH - 2 * MARGIN) / Math.max(cursor ? 1 : FEWEST_STEPS, chances.length - 1);
  const xOf = (/** @type {number} */ played) => MARGIN + played * step;
  const points = chances.flatMap((chance, played) =>
    chance === undefined
      ? []
      : { x: xOf(played), y: MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN), chance, played },
  );
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const middle = HEIGHT / 2;
  const area = points.length ? `${points[0].x},${middle} ${line} ${points.at(-1)?.x},${middle}` : "";

  /**
   * A nested <svg> clips, so each half of the area takes its own player's colour.
   * @type {(player: number, y: number, labelY: number) => SVGElement}
   */
  const half = (player, y, labelY) =>
    svg(
      "svg",
      { y, height: middle, viewBox: `0 ${y} ${WIDTH} ${middle}`, "data-player": player },
      svg("polygon", { points: area }),
      svg("text", { x: MARGIN + 2, y: labelY }, game.name(player)),
    );
  const dots = points.map(({ x, y, chance, played }) =>
    svg("circle", { cx: x, cy: y, r: 2.5 }, svg("title", {}, `${percent(chance)} after move ${played}`)),
  );
  const columns = (cursor ? chances : []).map((_, played) =>
    svg("rect", {
      x: xOf(played) - step / 2,
      width: step,
      height: HEIGHT,
      class: played === cursor?.played && "shown",
      onpointerdown: () => cursor?.onPick(played),
    }),
  );
  const shown = cursor ? chances[cursor.played] : points.at(-1)?.chance;
  byId("chance").textContent = shown === undefined ? "" : `${game.name(top)} ${percent(shown)}`;
  setChildren(
    byId("chart"),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Chances, move by move" },
      half(top, 0, 15),
      half(3 - top, middle, HEIGHT - 7),
      svg("line", { x1: 0, x2: WIDTH, y1: middle, y2: middle }),
      svg("polyline", { points: line }),
      dots,
      columns,
    ),
  );
}
