// The banner for what goes wrong outside a form or a move.

import { byId, capitalized } from "./dom.js";

export function clearAlert() {
  byId("alert").hidden = true;
}

/** `cure`, if given, is a button's `{ label, action }`, and the only way on. */
export function showAlert(message, cure) {
  byId("alert-text").textContent = capitalized(message);
  const button = byId("alert-cure");
  button.hidden = !cure;
  byId("alert-dismiss").hidden = Boolean(cure);
  button.textContent = cure?.label ?? "";
  button.onclick = cure?.action;
  byId("alert").hidden = false;
}

byId("alert-dismiss").addEventListener("click", clearAlert);
