// The list of moves, and the tiles that are still unseen.

import { byId, html, plural } from "../dom.js";
import { ARROWS } from "./squares.js";

/** A move's square and word, as two cells of a row. */
export function moveCells({ square, direction, word }) {
  if (!square) return [html("small"), html("em", {}, "pass")];
  return [html("small", {}, `${square} ${ARROWS[direction]}`), html("b", {}, word)];
}

export function drawMoves(game) {
  const row = ({ player, move, after }) =>
    html(
      "li",
      { "data-player": player },
      html("i", { role: "img", "aria-label": game.name(player) }),
      moveCells(move),
      html("span", {}, move.square ? `+${move.points}` : ""),
      html("small", {}, after.scores[player - 1]),
    );
  const list = byId("moves");
  const grew = game.plies.length > list.children.length;
  list.replaceChildren(...game.plies.map(row));
  if (grew) list.scrollTop = list.scrollHeight;
}

export function drawUnseen({ view }, tiles) {
  const total = [...tiles.values()].reduce((sum, tile) => sum + tile.unseen, 0);
  const cell = ([letter, { unseen }]) =>
    html("li", { class: unseen === 0 && "gone" }, html("b", {}, letter), html("span", {}, unseen));
  byId("unseen").replaceChildren(
    html("h3", {}, plural(total, "unseen tile"), html("span", {}, `${view.bag} in the bag`)),
    html("ul", { class: "unseen" }, [...tiles].map(cell)),
  );
}
