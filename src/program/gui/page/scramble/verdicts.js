// The review's list: each move with its verdict.

import { allWithin, byId, html, setChildren } from "../dom.js";
import { capitalized } from "../text.js";
import { moveCells, swatch } from "./panels.js";

/** @import { Game } from "./game.js" */
/** @import { Review } from "./review.js" */

/** @type {Review | undefined} */
let listed;

/** @type {(game: Game, review: Review) => void} */
export function drawVerdicts(game, review) {
  const list = byId("verdicts");
  // Rows are made once, so that a verdict that comes in the middle of a click does not swallow it.
  if (listed !== review) {
    listed = review;
    const rows = game.plies.map(({ player, move }, index) => {
      const attributes = { "data-player": player, onclick: () => review.show(index + 1) };
      return html(
        "button",
        attributes,
        swatch(game, player),
        moveCells(move),
        html("span", { class: "verdict" }),
      );
    });
    setChildren(list, rows);
  }
  allWithin(list, ".verdict").forEach((cell, index) => {
    const verdict = review.judgements.at(index)?.verdict;
    cell.dataset.verdict = verdict ?? "";
    cell.textContent = capitalized(verdict ?? "…");
  });
  allWithin(list, "button").forEach((row, index) => {
    const isShown = !review.isAtEnd && index + 1 === review.played;
    if (isShown && !row.ariaCurrent) reveal(list, row);
    row.ariaCurrent = isShown ? "step" : null;
  });
}

/**
 * Scrolls the list alone. On a phone, `scrollIntoView` would take the board out of sight.
 * @type {(list: HTMLElement, row: HTMLElement) => void}
 */
function reveal(list, row) {
  const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(row.offsetTop, Math.max(lowest, list.scrollTop));
}
