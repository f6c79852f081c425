// What stands round the board: the seats, the rack and the buttons.

import { allWithin, byId, face, html, setChildren } from "../dom.js";

/** @import { Draft } from "./draft.js" */
/** @import { Game } from "./game.js" */
/** @import { View } from "./replies.js" */

/** @type {(game: Game, view: View) => void} */
export function drawSeats(game, view) {
  const seats = [1, 2].map((player) => {
    const leading = (view.ending?.winner ?? view.turn) === player;
    const rack = view.racks[player - 1].map((tile) => html("i", {}, face(tile.replace("?", ""))));
    return html(
      "div",
      { class: "card seat", "data-player": player, "aria-current": leading && "true" },
      html("span", {}, game.name(player)),
      html("b", {}, view.scores[player - 1]),
      html("div", { class: "small-rack" }, rack),
    );
  });
  setChildren(byId("seats"), seats);
}

/**
 * @param {string[]} tiles
 * @param {Draft | undefined} draft
 * @param {(tile: string) => string} smallNumber
 * @param {(slot: number) => void} onPick
 */
export function drawRack(tiles, draft, smallNumber, onPick) {
  const rack = byId("rack");
  // Buttons are reused, so that a reply in the middle of a tap does not swallow it.
  while (rack.children.length < tiles.length) rack.append(html("button", { class: "tile" }));
  while (rack.children.length > tiles.length) rack.lastChild?.remove();
  allWithin(rack, "button").forEach((button, slot) => {
    if (button.textContent !== tiles[slot]) setChildren(button, face(tiles[slot]));
    button.dataset.value = smallNumber(tiles[slot]);
    button.ariaPressed = String(draft?.usesSlot(slot) ?? false);
    button.ariaDisabled = String(!draft);
    button.onclick = () => onPick(slot);
  });
}

/**
 * Shows what belongs to one phase of a game.
 * @param {"play" | "watch" | "over"} phase
 * @param {Record<string, boolean>} enabled by action; others always are
 */
export function drawControls(phase, enabled) {
  const table = byId("scramble-table");
  for (const node of allWithin(table, "[data-when]")) node.hidden = !node.dataset.when?.includes(phase);
  for (const button of allWithin(table, ".controls [data-do]")) {
    if (enabled[button.dataset.do ?? ""] === false) button.ariaDisabled = "true";
    else button.removeAttribute("aria-disabled");
  }
}
