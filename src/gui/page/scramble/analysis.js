// The analysis panel: a chart of winning chances, and the best moves now.

import { byId, html, svg } from "../dom.js";
import { moveCells } from "./panels.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 116, 5];
const FEWEST_STEPS = 12;

const percent = (chance) => `${Math.round(chance * 100)}%`;
const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1)}`;

export function drawChart(game, analyst) {
  const top = game.viewer;
  const chances = analyst.chances();
  const steps = Math.max(FEWEST_STEPS, chances.length - 1);
  const point = (chance, ply) => ({
    x: MARGIN + (ply / steps) * (WIDTH - 2 * MARGIN),
    y: MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN),
    title: `${percent(chance)} after move ${ply}`,
  });
  const points = chances.flatMap((chance, ply) => (chance === undefined ? [] : point(chance, ply)));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const middle = HEIGHT / 2;
  const area = points.length ? `${points[0].x},${middle} ${line} ${points.at(-1).x},${middle}` : "";

  // A nested <svg> clips, so each half of the area takes its own player's colour.
  const half = (player, y, labelY) =>
    svg(
      "svg",
      { y, height: middle, viewBox: `0 ${y} ${WIDTH} ${middle}`, "data-player": player },
      svg("polygon", { points: area }),
      svg("text", { x: MARGIN + 2, y: labelY }, game.name(player)),
    );
  const dot = ({ x, y, title }) => svg("circle", { cx: x, cy: y, r: 2.5 }, svg("title", {}, title));
  const latest = chances.findLast((chance) => chance !== undefined);
  byId("chance").textContent = latest === undefined ? "" : `${game.name(top)} ${percent(latest)}`;
  byId("chart").replaceChildren(
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "Chances, move by move" },
      half(top, 0, 15),
      half(3 - top, middle, HEIGHT - 7),
      svg("line", { x1: 0, x2: WIDTH, y1: middle, y2: middle }),
      svg("polyline", { points: line }),
      points.map(dot),
    ),
  );
}

export function drawCandidates(table) {
  const { game, analyst } = table;
  const candidates = analyst.candidates(game.view);
  const list = byId("candidates");
  if (candidates.length === 0) {
    const waiting = game.human && !game.humanToMove ? "Waiting for your turn." : "Thinking…";
    list.replaceChildren(
      html("p", { class: "empty" }, game.view.over ? "The game is over." : waiting),
    );
    return;
  }
  if (!list.querySelector(".heading")) {
    const titles = ["", "Best moves", "Pts", "Lead", "Win"].map((text) => html("span", {}, text));
    list.replaceChildren(html("div", { class: "heading" }, titles));
  }
  // Rows are reused, so that a report in the middle of a click does not swallow it.
  while (list.children.length <= candidates.length) list.append(html("button"));
  while (list.children.length > candidates.length + 1) list.lastChild.remove();
  candidates.forEach(({ move, spread, win, exact, pv }, index) => {
    const row = list.children[index + 1];
    const figures = [
      move.points,
      exact ? signed(spread).slice(0, -2) : signed(spread),
      percent(win),
    ];
    row.replaceChildren(...moveCells(move), ...figures.map((text) => html("span", {}, text)));
    row.title = [exact && "Searched to the end", pv].filter(Boolean).join(": ");
    row.disabled = !table.draft;
    row.onclick = () => table.draft && table.suggest(move);
  });
}
