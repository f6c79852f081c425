// Scramble's form, as the game that it asks for.

import { FieldError, writeKeys } from "../../../gui/page/form.js";
import { newGame } from "../../../gui/page/tile-play/lobby.js";
import { squareName } from "./squares.js";

/** @import { Form } from "../../../gui/page/form.js" */

const SIDES = { least: 2, most: 15 };

/** @param {Form} form */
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
  return newGame(form, `newgame scramble ${keys}`);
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
