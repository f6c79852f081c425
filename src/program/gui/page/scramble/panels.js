// The lists beside the board: moves, unseen tiles, and the best moves now.

import { allWithin, byId, html, setChildren } from "../dom.js";
import { percent, plural } from "../text.js";
import { arrow } from "./squares.js";

/** @import { Game } from "./game.js" */
/** @import { Info, Move, Tiles } from "./replies.js" */

export const chosenPanel = () => byId("panel-tabs").querySelector(":checked")?.getAttribute("value");

export function showChosenPanel() {
  for (const panel of allWithin(document, "[data-panel]"))
    panel.hidden = panel.dataset.panel !== chosenPanel();
}

/**
 * A move's square and word, as two cells of a row.
 * @param {Move} move
 */
export function moveCells({ square, direction, word }) {
  if (!square) return [html("small"), html("em", {}, "pass")];
  return [html("small", {}, `${square} ${arrow(direction)}`), html("b", {}, word)];
}

/** @type {(game: Game, player: number) => HTMLElement} */
export const swatch = (game, player) => html("i", { role: "img", "aria-label": game.name(player) });

/** @param {Game} game */
export function drawMoves(game) {
  const rows = game.plies.map(({ player, move, after }) =>
    html(
      "li",
      { "data-player": player },
      swatch(game, player),
      moveCells(move),
      html("span", {}, move.square ? `+${move.points}` : ""),
      html("small", {}, after.scores[player - 1]),
    ),
  );
  const list = byId("moves");
  const grew = rows.length > list.children.length;
  setChildren(list, rows);
  if (grew) list.scrollTop = list.scrollHeight;
}

/** @type {(game: Game, tiles: Tiles) => void} */
export function drawUnseen({ view }, tiles) {
  const total = [...tiles.values()].reduce((sum, tile) => sum + tile.unseen, 0);
  const cells = [...tiles].map(([letters, { unseen }]) =>
    html("li", { class: unseen === 0 && "gone" }, html("b", {}, letters), html("span", {}, unseen)),
  );
  setChildren(
    byId("unseen"),
    html("h3", {}, plural(total, "unseen tile"), html("span", {}, `${view.bag} in the bag`)),
    html("ul", { class: "unseen" }, cells),
  );
}

/**
 * @param {Game} game
 * @param {Info[]} candidates
 * @param {(move: Move) => void} onPick
 */
export function drawCandidates(game, candidates, onPick) {
  const list = byId("candidates");
  if (candidates.length === 0) {
    const waiting = game.human && !game.humanToMove ? "Waiting for your turn." : "Thinking…";
    return setChildren(list, html("p", { class: "empty" }, waiting));
  }
  if (!list.querySelector(".heading")) {
    const titles = ["", "Best moves", "Pts", "Lead", "Win"].map((text) => html("span", {}, text));
    setChildren(list, html("div", { class: "heading" }, titles));
  }
  // Rows are reused, so that a report in the middle of a click does not swallow it.
  while (list.children.length <= candidates.length) list.append(html("button"));
  while (list.children.length > candidates.length + 1) list.lastChild?.remove();
  allWithin(list, "button").forEach((row, index) => {
    const { move, spread, win, exact, pv } = candidates[index];
    const lead = `${spread < 0 ? "−" : "+"}${Math.abs(spread).toFixed(exact ? 0 : 1)}`;
    setChildren(
      row,
      moveCells(move),
      [move.points, lead, percent(win)].map((text) => html("span", {}, text)),
    );
    row.title = [exact && "Searched to the end", pv].filter(Boolean).join(": ");
    row.toggleAttribute("disabled", !game.humanToMove);
    row.onclick = () => onPick(move);
  });
}
