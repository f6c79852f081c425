// The Boggle screen: its form and its buttons.

import { bindActions, byId } from "../dom.js";
import { drawEmblem } from "../emblem.js";
import { Screen } from "../screen.js";
import { Round } from "./round.js";
import { Table } from "./table.js";

export class BoggleScreen extends Screen {
  constructor() {
    super("boggle");
    drawEmblem(
      byId("boggle-emblem"),
      ["MOTERK", "NUSEIA", "DIAPLN", "COTHES"],
      ["11   2", "  1 2 ", " 11 22", "1     "],
    );
    bindActions(this.root, { finish: () => this.table.finish() });
    byId("word").addEventListener("input", () => this.table.onTyping());
    byId("word-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.table.enter();
    });
  }

  readForm() {
    const { roll, tray, seconds } = Object.fromEntries(new FormData(this.form));
    const command = ["newgame boggle", !tray.trim() && roll, this.formKeys()];
    return { opening: [command.filter(Boolean).join(" ")], clock: { limit: Number(seconds) } };
  }

  async openTable(saved, onDeath) {
    return new Table(await Round.open(saved, onDeath), saved.clock);
  }
}
