// Dragging a tile, by mouse or by finger, between the rack and the board or along either.

import { closest, html } from "../dom.js";

/** @import { Place } from "./variant.js" */

/** A press that moves less than this many pixels is a tap. */
const SLOP = 6;

/** @type {(element: Element | null) => Place | undefined} */
function placeOf(element) {
  const node = element?.closest("[data-square], [data-slot], .rack");
  if (!(node instanceof HTMLElement)) return undefined;
  const { square, slot = node.children.length - 1 } = node.dataset;
  return square ? { square } : { slot: Number(slot) };
}

/**
 * @param {HTMLElement} root in which an element of the class `movable` can be dragged
 * @param {(from: Place, to: Place) => void} onDrop
 */
export function allowDragging(root, onDrop) {
  /** @type {{ node: HTMLElement, x: number, y: number, ghost?: HTMLElement } | undefined} */
  let press;
  const release = () => {
    press?.ghost?.remove();
    press?.node.classList.remove("lifted");
    press = undefined;
  };
  root.addEventListener("pointerdown", (event) => {
    const node = closest(event, ".movable .rack .tile, .movable .drafted");
    release();
    if (node && event.button === 0) press = { node, x: event.clientX, y: event.clientY };
  });
  addEventListener("pointermove", ({ clientX, clientY, pointerId }) => {
    if (!press || (!press.ghost && Math.hypot(clientX - press.x, clientY - press.y) < SLOP)) return;
    if (!press.ghost) {
      press.ghost = html("div", { class: "tile ghost", "aria-hidden": "true" }, press.node.textContent);
      press.node.classList.add("lifted");
      root.append(press.ghost);
      // The click that ends the drag then goes to no tile or square.
      root.setPointerCapture(pointerId);
    }
    press.ghost.style.translate = `${clientX}px ${clientY}px`;
  });
  addEventListener("pointerup", ({ clientX, clientY }) => {
    const from = press?.ghost && placeOf(press.node);
    release();
    const to = from && placeOf(document.elementFromPoint(clientX, clientY));
    if (from && to) onDrop(from, to);
  });
  addEventListener("pointercancel", release);
}
