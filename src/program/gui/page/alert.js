// The banner for what goes wrong outside a form or a move. It goes when the player carries on.

import { byId, closest } from "./dom.js";
import { capitalized } from "./text.js";

export function clearAlert() {
  byId("alert").hidden = true;
}

/** @param {string} message */
export function showAlert(message) {
  byId("alert-text").textContent = capitalized(message);
  byId("alert").hidden = false;
}

/** @param {Event} event */
function carryOn(event) {
  if (!closest(event, "#alert")) clearAlert();
}

byId("alert-dismiss").addEventListener("click", clearAlert);
addEventListener("pointerdown", carryOn);
addEventListener("keydown", (event) => {
  const copiesOrMovesFocus = event.ctrlKey || event.metaKey || ["Tab", "Shift"].includes(event.key);
  if (!copiesOrMovesFocus) carryOn(event);
});
