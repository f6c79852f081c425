// The chart of winning chances.

import { setChildren, svg } from "../dom.js";
import { percent } from "../text.js";

/** @import { Game } from "./game.js" */

const [WIDTH, HEIGHT, MARGIN] = [300, 116, 5];
const FEWEST_STEPS = 12;

/**
 * @param {HTMLElement} node
 * @param {Game} game
 * @param {(number | undefined)[]} chances the viewer's, at the start and after each move
 * @param {{ played: number, faults: (string | undefined)[], onPick: (played: number) => void }} [cursor] for
 *   stepping through a game, with the verdict on each move
 */
export function drawChart(node, game, chances, cursor) {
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
      svg(
        "text",
        { x: MARGIN + 2, y: labelY },
        player === top || game.seats.length === 2 ? game.name(player) : "Others",
      ),
    );
  const dots = points.map(({ x, y, chance, played }) =>
    svg(
      "circle",
      { cx: x, cy: y, r: 2.5, "data-verdict": cursor?.faults[played - 1] },
      svg("title", {}, `${percent(chance)} after move ${played}`),
    ),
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
  setChildren(
    node,
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Chances, move by move" },
      half(top, 0, 15),
      half(top === 1 ? 2 : 1, middle, HEIGHT - 7),
      svg("line", { x1: 0, x2: WIDTH, y1: middle, y2: middle }),
      svg("polyline", { points: line }),
      dots,
      columns,
    ),
  );
}
