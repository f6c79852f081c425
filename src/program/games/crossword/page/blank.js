// Asking which letter a blank stands for.

import { dialogById, face, html, setChildren, within } from "../../../gui/page/dom.js";
import { Draft } from "./draft.js";

/** @import { Alphabet } from "../../../gui/page/tile-play/alphabet.js" */
/** @import { Table } from "../../../gui/page/tile-play/table.js" */

/** @type {(alphabet: Alphabet, onPick: (letter: string) => void) => HTMLElement[]} */
export const letterButtons = ({ letters }, onPick) =>
  letters.map((letter) =>
    html("button", { type: "button", class: "tile", onclick: () => onPick(letter) }, face(letter)),
  );

/** @type {(table: Table) => void} */
export function drawBlankChoice(table) {
  const [dialog, { alphabet }, { composer }] = [dialogById(table.root, "blank"), table.game, table.mover];
  const { draft } = composer;
  if (!(draft instanceof Draft && draft.awaitsLetter)) return dialog.close();
  if (dialog.open) return;
  /** @param {string} letter */
  const choose = (letter) => {
    composer.edit(() => draft.nameBlank(letter));
    table.focus();
  };
  setChildren(within(dialog, ".letters"), letterButtons(alphabet, choose));
  dialog.onkeydown = (event) => {
    const letter = alphabet.typed(event.key);
    if (alphabet.letters.includes(letter) && !event.ctrlKey && !event.metaKey) choose(letter);
  };
  dialog.onclose = () => !dialog.open && draft.awaitsLetter && choose("");
  dialog.showModal();
}
