// What the two games' screens share: a lobby with a form, and a table with a game on it.

import { clearAlert, showAlert } from "./alert.js";
import { byId, within } from "./dom.js";
import { Form } from "./form.js";
import { drawGameList } from "./game-list.js";
import { bindActions, isGameKey, returnsKeys } from "./input.js";
import { Chooser } from "./materials/chooser.js";
import { Slot } from "./storage/games.js";
import { lasting, thisTab } from "./storage/values.js";
import { capitalized } from "./text.js";
import { Refusal } from "./wgi/engine.js";

/** @import { OptionName } from "./materials/names.js" */
/** @import { Entry, Summary } from "./storage/games.js" */

/**
 * A game on the screen, with an engine of its own. `Saved` is plain data that can open it again.
 * @template Saved
 * @typedef {object} Table
 * @property {() => Saved} saved
 * @property {() => Summary} summary
 * @property {() => Saved} rematch
 * @property {(visible: boolean) => void} setVisible
 * @property {() => void} focus
 * @property {(event: KeyboardEvent) => void} onKey
 * @property {() => void} close
 */

/** @typedef {{ onChange: () => void, onDeath: (reason: string) => void }} TableEvents */

/**
 * @template Saved
 * @template {Table<Saved>} T
 */
export class Screen {
  /** @type {T | undefined} */
  table;
  #name;
  #game;
  #chooser;
  #slot;
  #opening = false;
  #isStored = true;
  /** Why the table's engine ended, if it has. */
  #death = "";

  /**
   * @param {string} name
   * @param {object} game
   * @param {OptionName[]} game.materials
   * @param {(form: Form) => Saved} game.readForm
   * @param {(saved: Saved, events: TableEvents) => Promise<T>} game.openTable
   */
  constructor(name, game) {
    this.#name = name;
    this.#game = game;
    this.#slot = new Slot(name);
    this.root = byId(`${name}-screen`);
    this.form = new Form(within(this.root, ".lobby form"));
    this.#chooser = new Chooser(within(this.root, ".materials"), game.materials);
    this.form.root.addEventListener("submit", (event) => {
      event.preventDefault();
      this.open(() => game.readForm(this.form));
    });
    bindActions(this.root, {
      again: () => this.#reopen((table) => table.rematch(), "Cannot start another game"),
      restart: () => this.#reopen((table) => table.saved(), "Cannot resume the game", this.#slot),
      lobby: () => this.#showLobby(true),
      back: () => this.#showLobby(false),
    });
    addEventListener("keydown", (event) => {
      if (this.#isPlaying && isGameKey(event)) this.table?.onKey(event);
    });
    addEventListener("click", (event) => {
      if (this.#isPlaying && returnsKeys(event)) this.table?.focus();
    });
    addEventListener("storage", () => this.#drawGames());
    addEventListener("beforeunload", (event) => this.#isStored || event.preventDefault());
    document.addEventListener("visibilitychange", () => this.#updateTable());
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    this.root.hidden = !visible;
    this.#updateTable();
    if (!visible) return;
    this.#chooser.draw();
    this.#drawGames();
    const last = lasting.get(thisTab.get(this.#name) ?? "");
    if (!last || this.table) return;
    // One try: a game that cannot be opened is still in the list.
    thisTab.remove(this.#name);
    this.#resume(last);
  }

  /**
   * Replaces the table, once the new one is ready. The old game stays in the list.
   * @param {() => Saved | Promise<Saved>} getSaved
   * @param {string} [excuse] goes before a failure in the banner; without one, the form shows it
   * @param {Slot} [slot] where the game is stored, if it is not a new one
   */
  async open(getSaved, excuse, slot = new Slot(this.#name)) {
    const losesGame =
      !this.#isStored && slot !== this.#slot && this.table?.summary().progress === "unfinished";
    if (this.#opening || (losesGame && !confirm("Give up the unfinished game? It is not stored."))) return;
    /** @type {T | undefined} */
    let table;
    /** @type {TableEvents} */
    const events = {
      onChange: () => table && table === this.table && this.#store(),
      onDeath: (reason) => {
        if (!table) return showAlert(reason);
        this.#death = reason;
        this.#updateTable();
      },
    };
    this.#opening = true;
    this.root.ariaBusy = "true";
    this.form.showError();
    try {
      table = await this.#game.openTable(await getSaved(), events);
      this.table?.close();
      [this.table, this.#slot, this.#death] = [table, slot, ""];
      clearAlert();
      this.#showLobby(false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (excuse) showAlert(`${excuse}: ${error.message}`);
      else this.form.showError(error);
    } finally {
      this.#opening = false;
      this.root.ariaBusy = null;
    }
  }

  get #showsTable() {
    return !this.root.hidden && !byId(`${this.#name}-table`).hidden;
  }

  get #isPlaying() {
    return this.#showsTable && !this.#death;
  }

  /** @type {(getSaved: (table: T) => Saved, excuse: string, slot?: Slot) => void} */
  #reopen(getSaved, excuse, slot) {
    const { table } = this;
    if (table) this.open(() => getSaved(table), excuse, slot);
  }

  /** @param {Entry} entry */
  #resume(entry) {
    this.open(() => /** @type {Saved} */ (entry.saved), "Cannot open that game", new Slot(this.#name, entry));
  }

  #drawGames() {
    drawGameList(within(this.root, ".games"), this.#name, (entry) => this.#resume(entry));
  }

  #updateTable() {
    const outage = within(this.root, ".outage");
    outage.hidden = !this.#death || !this.#showsTable;
    within(outage, "p").textContent = `${capitalized(this.#death)} Your game is safe.`;
    byId(`${this.#name}-table`).inert = this.#death !== "";
    this.table?.setVisible(this.#isPlaying && !document.hidden);
    this.#store();
  }

  /** @param {boolean} shown */
  #showLobby(shown) {
    within(this.root, ".lobby").hidden = !shown;
    byId(`${this.#name}-table`).hidden = shown;
    within(this.form.root, "[data-do=back]").hidden = !this.table;
    scrollTo(0, 0);
    this.#updateTable();
    if (!shown) return this.table?.focus();
    this.#drawGames();
    within(this.form.root, ".primary").focus({ preventScroll: true });
  }

  #store() {
    if (!this.table) return;
    const wasStored = this.#isStored;
    this.#isStored = this.#slot.write(this.table.saved(), this.table.summary());
    // A reload comes back to the table only if the player was at it.
    thisTab.set(this.#name, byId(`${this.#name}-table`).hidden ? "" : (this.#slot.entry?.key ?? ""));
    if (wasStored && !this.#isStored) {
      showAlert("This browser’s storage is full or turned off, so the game will be lost with the page.");
    }
  }
}
