// Scramble's form, as the game that it asks for.

import { byId, html } from "../dom.js";
import { FieldError, writeKeys } from "../form.js";
import { chosenMaterials } from "../materials/chooser.js";
import { settingsOf } from "../materials/setup.js";
import { capitalized } from "../text.js";
import { HUMAN } from "./record.js";
import { squareName } from "./squares.js";
import { LEVELS } from "./wording.js";

/** @import { Form } from "../form.js" */
/** @import { Saved } from "./record.js" */

const FRIENDLY_LEVEL = "club";
const SIDES = { least: 2, most: 15 };

/** @param {{ default: string, choices: string[] }} levels the engine's `Level` option */
export function offerLevels({ choices, default: usual }) {
  const order = Object.keys(LEVELS);
  const weakestFirst = choices.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
  /** @type {(name: string, chosen: string) => HTMLElement[]} */
  const radios = (name, chosen) =>
    weakestFirst.map((value) =>
      html(
        "label",
        {},
        html("input", { type: "radio", name, value, checked: value === chosen }),
        capitalized(value),
      ),
    );
  byId("levels").append(...radios("level", choices.includes(FRIENDLY_LEVEL) ? FRIENDLY_LEVEL : usual));
  byId("rivals").append(...radios("rival", usual));
}

/** @param {Form} form */
export function describeLevel(form) {
  byId("level-note").textContent = LEVELS[form.text("level")] ?? "";
}

/** @param {Form} form */
export function readSeats(form) {
  const [level, mode] = [form.text("level"), form.text("mode")];
  if (mode === "watch") return [level, form.text("rival")];
  return mode === "first" ? [HUMAN, level] : [level, HUMAN];
}

/**
 * @param {Form} form
 * @returns {Saved}
 */
export function readForm(form) {
  const [rows, columns] = readSize(form);
  const keys = writeKeys({
    size: `${rows}x${columns}`,
    racksize: form.number("racksize", 2, 8),
    start: readStart(form, rows, columns),
    scoring: form.text("scoring"),
    wrap: form.isChecked("wrap"),
    openracks: form.isChecked("openracks"),
    deal: form.text("deal"),
    seed: form.seed(),
  });
  return { seats: readSeats(form), commands: [...settingsOf(chosenMaterials()), `newgame scramble ${keys}`] };
}

/** @param {Form} form */
function readSize(form) {
  const [, rows, columns = rows] =
    (form.text("size") || "10").match(/^(\d+)(?:\s*(?:[x×*]|by)\s*(\d+))?$/i) ?? [];
  const sides = [rows, columns].map(Number);
  if (sides.every((side) => SIDES.least <= side && side <= SIDES.most)) return sides;
  throw form.error(
    "size",
    `should be a size such as 10 or 8 × 12, from ${SIDES.least} to ${SIDES.most} each way`,
  );
}

/** @type {(form: Form, rows: number, columns: number) => string} */
function readStart(form, rows, columns) {
  const start = form.text("start").replace(/\s/g, "").toUpperCase();
  if (["", "ANY", "ANYWHERE"].includes(start)) return "any";
  const squares = Array.from({ length: rows * columns }, (_, at) =>
    squareName(Math.floor(at / columns), at % columns),
  );
  if (squares.includes(start)) return start;
  throw new FieldError(
    "start",
    `The first word should start on a square from A1 to ${squares.at(-1)}. Leave it empty for any.`,
  );
}
