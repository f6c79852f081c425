// The Boggle screen: its lobby and its buttons.

import { drawEmblem } from "../../../gui/page/emblem.js";
import { bindActions } from "../../../gui/page/input.js";
import { Screen } from "../../../gui/page/screen.js";
import { describeRival, readForm } from "./lobby.js";
import { byId, root } from "./root.js";
import { Table } from "./table.js";

export async function createScreen() {
  drawEmblem(root, ["MOTERK", "NUSEIA", "DIAPLN", "COTHES"], ["11   2", "  1 2 ", " 11 22", "1     "]);
  const screen = new Screen("boggle", root, {
    materials: ["Tiles", "Lexicon", "Dice"],
    readForm,
    openTable: Table.open,
  });
  screen.form.root.addEventListener("input", () => describeRival(screen.form));
  describeRival(screen.form);

  bindActions(screen.root, { finish: () => screen.table?.finish() });
  byId("word").addEventListener("input", () => screen.table?.entry.onTyping());
  byId("word").addEventListener("keydown", ({ key }) => key === "Escape" && screen.table?.entry.clear());
  byId("word-form").addEventListener("submit", (event) => {
    event.preventDefault();
    screen.table?.enter();
  });
  return screen;
}
