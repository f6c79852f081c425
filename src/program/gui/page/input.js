// Where clicks and keys go.

import { closest } from "./dom.js";

/** How long after a game's end a tap may still be meant for the game. */
const HOLD_OFF_MS = 1500;
const TEXT_BOXES = "input:not([type=radio], [type=checkbox], [type=file]), select, textarea, dialog";

/**
 * Clicks on `data-do="name"` inside `root` call `actions[name]`.
 * @param {HTMLElement} root
 * @param {Record<string, () => unknown>} actions
 */
export function bindActions(root, actions) {
  root.addEventListener("click", (event) => {
    const button = closest(event, "[data-do]");
    if (button && !closest(event, "[aria-disabled=true]")) actions[button.dataset.do ?? ""]?.();
  });
}

/**
 * Keeps the buttons that have just appeared in `group` from taking a tap that is on its way.
 * @param {HTMLElement} group
 */
export function holdOff(group) {
  group.ariaDisabled = "true";
  setTimeout(() => group.removeAttribute("aria-disabled"), HOLD_OFF_MS);
}

/** The second click of a double click counts only on what the first one hit. */
export function ignoreStrayDoubleClicks() {
  /** @type {string | undefined} */
  let first;
  /** @param {MouseEvent} event */
  const filter = (event) => {
    const action = closest(event, "[data-do]")?.dataset.do;
    if (event.detail <= 1) first = action;
    else if (action && action !== first) event.stopPropagation();
  };
  addEventListener("click", filter, { capture: true });
}

/**
 * Whether a key press is free for a game to use, and not a shortcut or meant for a text box.
 * @param {KeyboardEvent} event
 */
export function isGameKey(event) {
  const shortcut = event.metaKey || event.ctrlKey !== event.altKey; // both at once is AltGr
  return !shortcut && !closest(event, TEXT_BOXES);
}

/**
 * Whether the keys should go back to the game after a click. One made with the keyboard, in a
 * text box, or at the end of selecting text leaves them where they are.
 * @param {MouseEvent} event
 */
export function returnsKeys(event) {
  const selects = !closest(event, "button, input") && getSelection()?.type === "Range";
  return event.detail > 0 && !selects && !closest(event, `${TEXT_BOXES}, #console`);
}
