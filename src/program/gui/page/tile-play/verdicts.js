// The review's list: each move with its verdict, and the chance of winning that it gave away.

import { allWithin, html, setChildren } from "../dom.js";
import { capitalized } from "../text.js";
import { moveCells, swatch } from "./panels.js";

/** @import { Game } from "./game.js" */
/** @import { Review } from "./review.js" */

/** @type {WeakMap<HTMLElement, Review>} */
const listed = new WeakMap();

/** @type {(list: HTMLElement, game: Game, review: Review, onPick: (step: number) => void) => void} */
export function drawVerdicts(list, game, review, onPick) {
  // Rows are made once, so that a verdict that comes in the middle of a click does not swallow it.
  if (listed.get(list) !== review) {
    listed.set(list, review);
    const rows = game.plies.map(({ player, move }, index) =>
      html(
        "button",
        { "data-player": player, onclick: () => onPick(index + 1) },
        swatch(game, player),
        moveCells(move),
        html("span", { class: "verdict" }),
        html("span", { class: "loss" }),
      ),
    );
    setChildren(list, rows);
  }
  allWithin(list, "button").forEach((row, index) => {
    const { verdict, loss } = review.judgements.at(index) ?? {};
    const [verdictCell, lossCell] = allWithin(row, ".verdict, .loss");
    verdictCell.dataset.verdict = verdict ?? "";
    verdictCell.textContent = capitalized(verdict ?? (review.isJudging ? "…" : ""));
    lossCell.textContent = loss ? `−${loss}%` : "";
    row.classList.toggle("unlisted", Boolean(review.unlisted[index]?.length));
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
