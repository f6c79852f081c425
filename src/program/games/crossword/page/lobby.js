// Crossword's form, as the game that it asks for.

import { writeKeys } from "../../../gui/page/form.js";
import { chosenMaterials } from "../../../gui/page/materials/chooser.js";
import { ENGLISH } from "../../../gui/page/materials/names.js";
import { newGame, readSeats } from "../../../gui/page/tile-play/lobby.js";

/** @import { Form } from "../../../gui/page/form.js" */

/** @param {Form} form */
export const readRules = (form) =>
  writeKeys({
    layout: form.text("layout"),
    racksize: form.number("racksize", 2, 8),
    bingo: form.number("bingo", 0, 1000),
    challenge: form.text("challenge"),
    openracks: form.isChecked("openracks"),
  });

/**
 * The large board has English tiles of its own.
 * @param {boolean} isSuper
 */
export function materialsFor(isSuper) {
  const materials = chosenMaterials();
  return isSuper && materials.Tiles === ENGLISH ? { ...materials, Tiles: "english-super" } : materials;
}

/** @param {Form} form */
export function readForm(form) {
  const command = `newgame crossword ${readRules(form)} players ${readSeats(form).length} seed ${form.seed()}`;
  return newGame(form, command, materialsFor(form.text("layout") === "super"));
}
