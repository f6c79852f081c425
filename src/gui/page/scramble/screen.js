// The Scramble screen: its form, its buttons, and saving and loading.

import { bindActions, byId, capitalized, html } from "../dom.js";
import { drawEmblem } from "../emblem.js";
import { Screen } from "../screen.js";
import { Game } from "./game.js";
import { downloadRecord, HUMAN, readRecord } from "./record.js";
import { Table } from "./table.js";

const FRIENDLY_LEVEL = "club";

export class ScrambleScreen extends Screen {
  #options;

  /** `options` are the engine's, from its reply to `wgi`. */
  constructor(options) {
    super("scramble");
    this.#options = options;
    drawEmblem(
      byId("scramble-emblem"),
      ["GLAZE ", " E I  ", " A NOW", " F C  "],
      ["11111 ", " 2 2  ", " 2 211", " 2 2  "],
    );
    this.#offerLevels(options.get("Level"));

    const edit = (change) => () => this.table.edit(change);
    bindActions(this.root, {
      play: () => this.table.play(),
      pass: () => this.table.pass(),
      undo: () => this.table.undo(),
      hint: () => this.table.hint(),
      step: () => this.table.step(),
      pause: () => this.table.togglePause(),
      turn: edit((draft) => draft.turn()),
      erase: edit((draft) => draft.erase()),
      shuffle: edit((draft) => draft.shuffle()),
      save: () => downloadRecord(this.table.saved()),
      load: () => byId("record-file").click(),
    });
    byId("panel-tabs").addEventListener("change", () => this.table.refresh());
    byId("record-file").addEventListener("change", ({ target }) => this.#load(target));
  }

  readForm() {
    return { seats: this.#seats(), commands: [`newgame scramble ${this.formKeys()}`] };
  }

  async openTable(saved, onDeath) {
    return Table.open(await Game.open(saved, onDeath), this.#options, onDeath);
  }

  #seats() {
    const { mode, level, rival } = Object.fromEntries(new FormData(this.form));
    return { first: [HUMAN, level], second: [level, HUMAN], watch: [level, rival] }[mode];
  }

  #offerLevels({ choices, default: usual }) {
    const radios = (name, chosen) =>
      choices.map((value) => {
        const input = html("input", { type: "radio", name, value, checked: value === chosen });
        return html("label", {}, input, capitalized(value));
      });
    const friendly = choices.includes(FRIENDLY_LEVEL) ? FRIENDLY_LEVEL : usual;
    byId("levels").append(...radios("level", friendly));
    byId("rivals").append(...radios("rival", usual));
  }

  #load(input) {
    const [file] = input.files;
    if (!file) return;
    input.value = "";
    const levels = this.#options.get("Level").choices;
    this.open(() => readRecord(file, this.#seats(), levels), `Cannot load ${file.name}`);
  }
}
