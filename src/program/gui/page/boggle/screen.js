// The Boggle screen: its lobby and its buttons.

import { byId } from "../dom.js";
import { drawEmblem } from "../emblem.js";
import { bindActions } from "../input.js";
import { Screen } from "../screen.js";
import { describeRival, readForm } from "./lobby.js";
import { Table } from "./table.js";

export function boggleScreen() {
  drawEmblem(
    byId("boggle-emblem"),
    ["MOTERK", "NUSEIA", "DIAPLN", "COTHES"],
    ["11   2", "  1 2 ", " 11 22", "1     "],
  );
  const screen = new Screen("boggle", {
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
