// Boggle's form, as the round that it asks for.

import { FieldError } from "../../../gui/page/form.js";
import { chosenMaterials } from "../../../gui/page/materials/chooser.js";
import { byId } from "./root.js";
import { RIVALS } from "./wording.js";

/** @import { Form } from "../../../gui/page/form.js" */
/** @import { Saved } from "./round.js" */

/** @param {Form} form */
export function describeRival(form) {
  byId("rival-note").textContent = RIVALS[form.text("rival")];
}

/**
 * @param {Form} form
 * @returns {Saved}
 */
export function readForm(form) {
  const keys = {
    ...(form.text("roll") === "own" ? { tray: readTray(form) } : readWishes(form)),
    minlength: form.number("minlength", 1, 64),
    scoring: form.text("scoring"),
    wrap: form.isChecked("wrap"),
    seed: form.seed(),
  };
  const [wild, bonus] = [form.isChecked("wild"), form.isChecked("bonus")];
  return {
    order: { materials: chosenMaterials(), keys, rival: form.text("rival"), wild, bonus },
    clock: { limit: Number(form.text("seconds")), elapsed: 0 },
  };
}

/**
 * Rows may be parted by slashes, spaces or commas, and a row's letters by spaces.
 * @param {Form} form
 */
function readTray(form) {
  const text = form.text("tray").replaceAll(",", "/");
  if (!text) throw new FieldError("tray", "Type the tray’s letters, with a space or a slash after each row.");
  const parts = text.split(/\s+/);
  const spacesPartRows = !text.includes("/") && parts.some((part) => !/^(.|qu|\[.*\])$/iu.test(part));
  return parts.join(spacesPartRows ? "/" : "");
}

/** @param {Form} form */
function readWishes(form) {
  if (/\s/.test(form.text("contains"))) throw form.error("contains", "should be one word");
  return {
    size: form.text("roll"),
    contains: form.text("contains"),
    minwords: form.number("minwords", 0, 1_000_000),
  };
}
