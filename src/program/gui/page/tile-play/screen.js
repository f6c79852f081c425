// The screen of a game of racks and a board: its lobby, its buttons, and loading.

import { closest, within } from "../dom.js";
import { download, readText } from "../files.js";
import { bindActions } from "../input.js";
import { loadScreen } from "../markup.js";
import { Screen } from "../screen.js";
import { allowDragging } from "./dragging.js";
import { describeLevel, offerLevels, readSeats } from "./lobby.js";
import { allowLookup } from "./lookup.js";
import { readRecord, writeRecord } from "./record.js";
import { Table } from "./table.js";

/** @import { Option } from "../../../client/replies.js" */
/** @import { Form } from "../form.js" */
/** @import { Saved } from "./record.js" */
/** @import { Draft, Variant } from "./variant.js" */

const FILES = ["screen.html", "board.css", "panels.css"].map((name) => new URL(name, import.meta.url));

/**
 * @param {Variant} variant
 * @param {Record<string, Option>} options the engine's
 * @param {object} own
 * @param {URL[]} own.files markup and styles
 * @param {(form: Form) => Saved} own.readForm
 * @param {(query: URLSearchParams) => Saved} [own.readLink]
 * @param {(file: Blob) => Promise<Saved | undefined>} [own.readFile] for other formats than a record
 */
export async function tileScreen(variant, options, { files, readForm, readLink, readFile }) {
  const root = await loadScreen([...FILES, ...files]);
  const levels = options.Level ?? { default: "", choices: [] };
  offerLevels(root, levels);
  /** @type {Screen<Saved, Table>} */
  const screen = new Screen(variant.name, root, {
    materials: ["Tiles", "Lexicon"],
    readForm,
    readLink,
    openTable: (saved, events) => Table.open(variant, root, saved, events),
  });
  screen.form.root.addEventListener("input", () => describeLevel(screen.form));
  describeLevel(screen.form);

  /** @param {Blob} file */
  const read = async (file) =>
    (await readFile?.(file)) ?? readRecord(await readText(file), readSeats(screen.form), levels.choices);
  const picker = /** @type {HTMLInputElement} */ (within(root, "#record-file"));
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) screen.open(() => read(file), `Cannot load ${file.name}`);
  });
  bindActions(root, { load: () => picker.click() });
  bindTable(screen);
  allowLookup(within(root, "#lookup"), () => screen.table?.game);
  return { screen, read };
}

/** @param {Screen<Saved, Table>} screen */
function bindTable(screen) {
  const { root } = screen;
  const use = (/** @type {(table: Table) => unknown} */ action) => () => screen.table && action(screen.table);
  const edit = (/** @type {(draft: Draft) => void} */ change) =>
    use(({ mover }) => mover.composer.edit(change));
  bindActions(root, {
    play: use(({ mover }) => mover.submit()),
    pass: use(({ play }) => play.pass()),
    undo: use(({ play }) => play.undo()),
    redo: use(({ play }) => play.redo()),
    hint: use(({ play }) => play.composer.hint()),
    step: use(({ play }) => play.step()),
    pause: use(({ play }) => play.togglePause()),
    resign: use(({ play }) => play.resign()),
    uncover: use(({ play }) => play.uncover()),
    compare: use((table) => table.compare()),
    turn: edit((draft) => draft.turn()),
    erase: edit((draft) => draft.erase()),
    recall: edit((draft) => draft.clear()),
    shuffle: edit((draft) => draft.shuffle()),
    first: use(({ review }) => review?.move(-Infinity)),
    previous: use(({ review }) => review?.move(-1)),
    next: use(({ review }) => review?.move(1)),
    last: use(({ review }) => review?.move(Infinity)),
    better: use(({ review }) => review?.toggleBetter()),
    worst: use((table) => table.showWorst()),
    puzzle: use((table) => table.nextPuzzle()),
    answer: use(({ puzzle }) => puzzle?.showAnswer()),
    review: use((table) => table.leavePuzzles()),
    branch: use((table) => screen.open(() => table.branch(), "Cannot play on")),
    save: use((table) => download(`${table.game.variant.name}.wgi`, writeRecord(table.saved()))),
  });
  within(root, "#panel-tabs").addEventListener(
    "change",
    use((table) => table.refresh()),
  );

  const rack = within(root, "#rack");
  const slotOf = (/** @type {Event} */ event) => Number(closest(event, "[data-slot]")?.dataset.slot ?? -1);
  rack.addEventListener("click", (event) => {
    if (slotOf(event) >= 0) edit((draft) => draft.toggleSlot(slotOf(event)))();
  });
  rack.addEventListener("keydown", (event) => {
    const [from, offset] = [slotOf(event), { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
    if (!offset) return;
    event.stopPropagation();
    const neighbour = rack.children[from + offset];
    if (!(neighbour instanceof HTMLElement)) return;
    if (event.shiftKey) edit((draft) => draft.drop?.({ slot: from }, { slot: from + offset }))();
    neighbour.focus();
  });
  allowDragging(within(root, ".table"), (from, to) => edit((draft) => draft.drop?.(from, to))());
}
