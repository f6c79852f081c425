// The Scramble screen: its lobby, its buttons, and saving and loading.

import { byId, inputById } from "../dom.js";
import { drawEmblem } from "../emblem.js";
import { bindActions } from "../input.js";
import { Screen } from "../screen.js";
import { describeLevel, offerLevels, readForm, readSeats } from "./lobby.js";
import { downloadRecord, readRecord } from "./record.js";
import { Table } from "./table.js";

/** @import { Options } from "../wgi/replies.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Options} options the engine's */
export function scrambleScreen(options) {
  const levels = options.get("Level") ?? { default: "", choices: [] };
  offerLevels(levels);
  drawEmblem(
    byId("scramble-emblem"),
    ["GLAZE ", " E I  ", " A NOW", " F C  "],
    ["11111 ", " 2 2  ", " 2 211", " 2 2  "],
  );
  const screen = new Screen("scramble", { materials: ["Tiles", "Lexicon"], readForm, openTable: Table.open });
  screen.form.root.addEventListener("input", () => describeLevel(screen.form));
  describeLevel(screen.form);

  const picker = inputById("record-file");
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file)
      screen.open(() => readRecord(file, readSeats(screen.form), levels.choices), `Cannot load ${file.name}`);
  });

  const use = (/** @type {(table: Table) => unknown} */ action) => () => screen.table && action(screen.table);
  const edit = (/** @type {(draft: Draft) => void} */ change) => use((table) => table.play.edit(change));
  bindActions(screen.root, {
    play: use((table) => table.play.submit()),
    pass: use((table) => table.play.pass()),
    undo: use((table) => table.play.undo()),
    redo: use((table) => table.play.redo()),
    hint: use((table) => table.play.hint()),
    step: use((table) => table.play.step()),
    pause: use((table) => table.play.togglePause()),
    turn: edit((draft) => draft.turn()),
    erase: edit((draft) => draft.erase()),
    shuffle: edit((draft) => draft.shuffle()),
    first: use((table) => table.review?.move(-Infinity)),
    previous: use((table) => table.review?.move(-1)),
    next: use((table) => table.review?.move(1)),
    last: use((table) => table.review?.move(Infinity)),
    better: use((table) => table.review?.toggleBetter()),
    branch: use((table) => screen.open(() => table.branch(), "Cannot play on")),
    save: use((table) => downloadRecord(table.saved())),
    load: () => picker.click(),
  });
  byId("panel-tabs").addEventListener(
    "change",
    use((table) => table.refresh()),
  );
  return screen;
}
