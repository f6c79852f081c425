// What stands round the board: the seats, the rack and the buttons.

import { allWithin, face, html, setChildren, setEnabled, within } from "../dom.js";
import { plural } from "../text.js";

/** @import { Clock } from "../clock.js" */
/** @import { Faces } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Draft, View } from "./variant.js" */

/** @typedef {"play" | "watch" | "covered" | "over" | "puzzle"} Phase */

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {View} view
 * @param {{ clocks?: Clock[], hidesRacks?: boolean, marked?: number }} options
 */
export function drawSeats(root, game, view, { clocks = [], hidesRacks = false, marked = view.turn }) {
  const seats = view.racks.map((tiles, index) => {
    const rack = tiles.map((tile) => html("i", {}, face(hidesRacks ? "" : tile)));
    const time = clocks.at(index)?.reading;
    return html(
      "div",
      { class: "card seat", "data-player": index + 1, "aria-current": marked === index + 1 && "true" },
      html("span", {}, game.name(index + 1)),
      html("b", {}, view.scores[index]),
      html("div", { class: "small-rack" }, rack),
      time && html("time", { role: "timer", class: time.isShort && "hurry" }, time.text),
    );
  });
  setChildren(within(root, "#seats"), seats);
}

/** @type {(root: HTMLElement, tiles: string[], draft: Draft | undefined, faces: Faces) => void} */
export function drawRack(root, tiles, draft, faces) {
  const rack = within(root, "#rack");
  // Buttons are reused, so that a reply in the middle of a tap does not swallow it.
  while (rack.children.length < tiles.length) {
    rack.append(html("button", { class: "tile", "data-slot": rack.children.length }));
  }
  while (rack.children.length > tiles.length) rack.lastChild?.remove();
  allWithin(rack, "button").forEach((button, slot) => {
    const { letters, value, isBlank } = faces(tiles[slot]);
    if (button.textContent !== letters) setChildren(button, face(letters));
    button.dataset.value = value;
    button.ariaLabel = isBlank ? "Blank" : `${letters}${value && `, ${plural(Number(value), "point")}`}`;
    button.ariaPressed = String(draft?.usesSlot(slot) ?? false);
    button.ariaDisabled = String(!draft);
  });
  within(root, ".stage").classList.toggle("movable", draft?.drop !== undefined);
}

/**
 * Shows what belongs to one phase of a game.
 * @param {HTMLElement} root
 * @param {Phase} phase
 * @param {Record<string, boolean>} enabled by action; others always are
 */
export function drawControls(root, phase, enabled) {
  for (const node of allWithin(root, "[data-when]"))
    node.hidden = !node.dataset.when?.split(" ").includes(phase);
  for (const button of allWithin(root, ".controls [data-do]")) {
    setEnabled(button, enabled[button.dataset.do ?? ""] !== false);
  }
}
