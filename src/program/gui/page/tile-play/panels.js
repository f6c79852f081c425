// The lists beside the board: the score sheet, unseen tiles, and the best moves now.

import { allWithin, html, setChildren, within } from "../dom.js";
import { percent, plural, unbracketed } from "../text.js";
import { arrow, nameOf } from "./moves.js";
import { describeChoice, foundPhony } from "./status.js";

/** @import { Candidate } from "./analyst.js" */
/** @import { Game } from "./game.js" */
/** @import { Move } from "./variant.js" */

/** @param {HTMLElement} root */
export const chosenPanel = (root) => root.querySelector("#panel-tabs :checked")?.getAttribute("value");

/** @type {(root: HTMLElement, name: string) => void} */
export function choosePanel(root, name) {
  /** @type {HTMLInputElement} */ (within(root, `#panel-tabs [value=${name}]`)).checked = true;
}

/** @param {HTMLElement} root */
export function showChosenPanel(root) {
  for (const panel of allWithin(root, "[data-panel]"))
    panel.hidden = panel.dataset.panel !== chosenPanel(root);
}

/**
 * A move's square and word, as two cells of a row.
 * @param {Move} move
 */
export function moveCells(move) {
  if (!move.square) return [html("small"), html("em", {}, nameOf(move))];
  return [html("small", {}, `${move.square} ${arrow(move.direction)}`), html("b", {}, move.word)];
}

/** @type {(game: Game, player: number) => HTMLElement} */
export const swatch = (game, player) => html("i", { role: "img", "aria-label": game.name(player) });

/** @type {(list: HTMLElement, game: Game) => void} */
export function drawMoves(list, game) {
  const rows = game.plies.map((ply, index) => {
    const { player, move, after } = ply;
    const next = game.plies.at(index + 1);
    return html(
      "li",
      { "data-player": player, class: next?.move.text === "challenge" && foundPhony(next) && "withdrawn" },
      swatch(game, player),
      moveCells(game.asSeen(ply)),
      html("span", {}, move.square ? `+${move.points}` : ""),
      html("small", {}, after.scores[player - 1]),
    );
  });
  const grew = rows.length > list.children.length;
  setChildren(list, rows);
  if (grew) list.scrollTop = list.scrollHeight;
}

/** @type {(panel: HTMLElement, game: Game, isCovered: boolean) => void} */
export function drawUnseen(panel, { view, tiles }, isCovered) {
  // What one player cannot see tells another what that one holds.
  if (isCovered) return setChildren(panel, html("p", { class: "empty" }, "Hidden between turns."));
  const total = [...tiles.values()].reduce((sum, tile) => sum + tile.unseen, 0);
  const cells = [...tiles].map(([letters, { unseen }]) =>
    html("li", { class: unseen === 0 && "gone" }, html("b", {}, letters), html("span", {}, unseen)),
  );
  setChildren(
    panel,
    html("h3", {}, plural(total, "unseen tile"), html("span", {}, `${view.bag} in the bag`)),
    html("ul", { class: "unseen" }, cells),
  );
}

/** @type {(game: Game, move: Move) => string} */
function leaveOf({ variant, view, alphabet }, move) {
  const draft = variant.emptyDraft(view, alphabet);
  if (move.text.includes(" ")) draft.adopt(move);
  return alphabet.sorted(draft.rack.filter((_, slot) => !draft.usesSlot(slot))).join("");
}

/**
 * @param {HTMLElement} list
 * @param {Game} game
 * @param {{ candidates: Candidate[], choice?: Move }} found
 * @param {{ onPick: (move: Move) => void, onPoint: (index?: number) => void }} listeners
 */
export function drawCandidates(list, game, { candidates, choice }, { onPick, onPoint }) {
  if (candidates.length === 0) {
    const waiting = game.people && !game.humanToMove ? "Waiting for your turn." : "Thinking…";
    return setChildren(list, html("p", { class: "empty" }, choice ? describeChoice(choice) : waiting));
  }
  if (!list.querySelector(".heading")) {
    const titles = ["", "Best moves", "Leave", "Pts", "Lead", "Win"].map((text) => html("span", {}, text));
    setChildren(list, html("div", { class: "heading" }, titles));
  }
  // Rows are reused, so that a report in the middle of a click does not swallow it.
  while (list.children.length <= candidates.length) list.append(html("button"));
  while (list.children.length > candidates.length + 1) list.lastChild?.remove();
  allWithin(list, "button").forEach((row, index) => {
    const { move, spread, win, exact, pv, isOwn } = candidates[index];
    const lead = `${spread < 0 ? "−" : "+"}${Math.abs(spread).toFixed(exact || Math.abs(spread) >= 100 ? 0 : 1)}`;
    setChildren(
      row,
      moveCells(move),
      html("small", { class: "leave" }, leaveOf(game, move)),
      [move.points, lead, percent(win)].map((text) => html("span", {}, text)),
    );
    const notes = [isOwn && "Your own move", exact && "Searched to the end", unbracketed(pv.join(", "))];
    row.title = notes.filter(Boolean).join(": ");
    row.classList.toggle("own", isOwn);
    row.onclick = () => onPick(move);
    row.onpointerenter = ({ pointerType }) => pointerType !== "touch" && onPoint(index);
    row.onfocus = () => row.matches(":focus-visible") && onPoint(index);
    row.onpointerleave = row.onblur = () => onPoint();
  });
}
