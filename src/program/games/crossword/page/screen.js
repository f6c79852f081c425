// The crossword screen: its own buttons, and the dialogs for study.

import { dialogById, setEnabled, within } from "../../../gui/page/dom.js";
import { drawEmblem } from "../../../gui/page/emblem.js";
import { download, readText } from "../../../gui/page/files.js";
import { bindActions } from "../../../gui/page/input.js";
import { capitalized } from "../../../gui/page/text.js";
import { tileScreen } from "../../../gui/page/tile-play/screen.js";
import { findCgp } from "./cgp.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { isGcg, readGcg } from "./gcg.js";
import { materialsFor, readForm, readRules } from "./lobby.js";
import { cgpOf, readLink, study, studyCgp, writeLink } from "./study.js";
import { crossword } from "./variant.js";

/** @import { Screen } from "../../../gui/page/screen.js" */
/** @import { Saved } from "../../../gui/page/tile-play/record.js" */
/** @import { Table } from "../../../gui/page/tile-play/table.js" */

/** @param {Blob} file */
async function readFile(file) {
  const text = await readText(file);
  if (isGcg(text)) return readGcg(file);
  const cgp = findCgp(text);
  return cgp ? studyCgp(cgp) : undefined;
}

/** @type {import("../../../gui/page/main.js").Page["createScreen"]} */
export async function createScreen(options) {
  const files = ["screen.html", "style.css"].map((name) => new URL(name, import.meta.url));
  const { screen, read } = await tileScreen(crossword, options, { files, readForm, readLink, readFile });
  const { root } = screen;
  drawEmblem(root, [" G    ", "KILN  ", " L    ", " DRAWN"], [" 2    ", "1111  ", " 2    ", " 21111"]);

  const paste = dialogById(root, "paste");
  const pasted = /** @type {HTMLTextAreaElement} */ (within(paste, "textarea"));
  openOnSubmit(screen, paste, () => read(new Blob(["\uFEFF", pasted.value, "\n"])));
  bindActions(root, {
    exchange: () =>
      screen.table?.mover.composer.edit((draft) => draft instanceof Draft && draft.toggleExchange()),
    challenge: () => screen.table?.play.move("challenge"),
    paste() {
      within(paste, ".form-error").textContent = "";
      paste.showModal();
      pasted.select();
    },
  });
  bindEditor(screen);
  bindSharing(screen);
  return screen;
}

/**
 * A dialog that stays open, with its contents, if they cannot be opened.
 * @type {(screen: Screen<Saved, Table>, dialog: HTMLElement, getSaved: () => Saved | Promise<Saved>) => void}
 */
function openOnSubmit(screen, dialog, getSaved) {
  dialog.addEventListener("submit", (event) => {
    if (!event.submitter?.matches(".primary")) return;
    event.preventDefault();
    screen.open(getSaved, (reason) => {
      within(dialog, ".form-error").textContent = capitalized(reason);
    });
  });
}

/** @param {Screen<Saved, Table>} screen */
function bindEditor(screen) {
  const { root, form } = screen;
  /** @type {Editor} */
  let editor;
  const edit = () => {
    if (screen.table)
      editor = new Editor(root, screen.table.game, screen.table.position, cgpOf(screen.table));
  };
  openOnSubmit(screen, dialogById(root, "editor"), () => editor.saved);
  bindActions(root, {
    edit,
    async "set-up"() {
      const materials = materialsFor(form.text("layout") === "super");
      if (await screen.open(() => study(materials, `crossword ${readRules(form)}`))) edit();
    },
  });
}

/** @param {Screen<Saved, Table>} screen */
function bindSharing(screen) {
  const dialog = dialogById(screen.root, "share");
  const [link, cgp] = ["#share-link", "#share-cgp"].map(
    (id) => /** @type {HTMLInputElement} */ (within(dialog, id)),
  );
  const copy = within(dialog, "[data-do=copy-link]");
  bindActions(screen.root, {
    share() {
      if (!screen.table) return;
      [link.value, cgp.value, copy.textContent] = [writeLink(screen.table), cgpOf(screen.table), "Copy link"];
      setEnabled(within(dialog, "[data-do=save-gcg]"), !screen.table.game.isSetUp);
      dialog.showModal();
      link.select();
    },
    async "copy-link"() {
      link.select();
      // A page that is served without TLS has no clipboard, and the link is then only selected.
      if (!navigator.clipboard) return;
      await navigator.clipboard.writeText(link.value);
      copy.textContent = "Copied";
    },
    "save-gcg": async () => screen.table && download("game.gcg", await screen.table.game.engine.writeGcg()),
    "save-cgp": () => download("position.cgp", `${cgp.value}\n`),
  });
}
