// What the games' screens share: a lobby with a form, and a table with a game on it.

import { clearAlert, showAlert } from "./alert.js";
import { within } from "./dom.js";
import { Form } from "./form.js";
import { drawGameList } from "./game-list.js";
import { bindActions, isGameKey, returnsKeys } from "./input.js";
import { Chooser } from "./materials/chooser.js";
import { Slot } from "./storage/games.js";
import { lasting, thisTab } from "./storage/values.js";
import { capitalized } from "./text.js";
import { isRefusal } from "./wgi/engine.js";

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
  #tableNode;
  #chooser;
  #slot;
  #opening = false;
  #isStored = true;
  /** Why the table's engine ended, if it has. */
  #death = "";

  /**
   * @param {string} name
   * @param {HTMLElement} root from `loadScreen`
   * @param {object} game
   * @param {OptionName[]} game.materials
   * @param {(form: Form) => Saved} game.readForm
   * @param {(query: URLSearchParams) => Saved} [game.readLink]
   * @param {(saved: Saved, events: TableEvents) => Promise<T>} game.openTable
   */
  constructor(name, root, game) {
    this.#name = name;
    this.#game = game;
    this.#slot = new Slot(name);
    this.root = Object.assign(root, { id: `${name}-screen`, ariaLabel: capitalized(name) });
    this.#tableNode = within(root, ".table");
    this.form = new Form(Object.assign(within(root, ".lobby form"), { id: `${name}-form` }));
    this.#chooser = new Chooser(within(this.root, ".materials"), game.materials);
    this.form.root.addEventListener("submit", (event) => {
      event.preventDefault();
      this.open(() => game.readForm(this.form));
    });
    bindActions(this.root, {
      again: () => this.#reopen((table) => table.rematch(), "Cannot start another game"),
      restart: () => this.#reopen((table) => table.saved(), "Cannot resume the game", this.#slot),
      lobby: () => this.#goTo(false),
      back: () => this.#goTo(true),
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

  /**
   * Puts the screen in the page, at its lobby or its table as the browser's history has it.
   * @param {HTMLElement} main
   * @param {URLSearchParams} query what a link asks for
   */
  show(main, query) {
    if (!this.root.isConnected) main.replaceChildren(this.root);
    this.#chooser.draw();
    const { readLink } = this.#game;
    const last = lasting.get(thisTab.get(this.#name) ?? "");
    const isAtTable = history.state?.isAtTable ?? (this.table ? !this.#tableNode.hidden : Boolean(last));
    history.replaceState({ isAtTable }, "");
    this.#draw(isAtTable && this.table !== undefined);
    if (readLink && query.size > 0) {
      this.open(() => readLink(query), "Cannot open that link");
    } else if (isAtTable && last && !this.table) {
      // One try: a game that cannot be opened is still in the list.
      thisTab.remove(this.#name);
      this.#resume(last);
    }
  }

  hide() {
    this.root.remove();
    this.#updateTable();
  }

  /**
   * Replaces the table, once the new one is ready. The old game stays in the list.
   * @param {() => Saved | Promise<Saved>} getSaved
   * @param {string | ((reason: string) => void)} [excuse] goes before a failure in the banner, or shows it
   *   itself. Without one, the form shows it.
   * @param {Slot} [slot] where the game is stored, if it is not a new one
   * @returns {Promise<boolean>} whether it is now on the table
   */
  async open(getSaved, excuse, slot = new Slot(this.#name)) {
    const isRestart = slot === this.#slot;
    const losesGame = !this.#isStored && !isRestart && this.table?.summary().progress === "unfinished";
    if (this.#opening || (losesGame && !confirm("Give up the unfinished game? It is not stored.")))
      return false;
    /** @type {T | undefined} */
    let table;
    /** @type {TableEvents} */
    const events = {
      onChange: () => table && table === this.table && this.#store(),
      onDeath: (reason) => {
        // The banner would cover the button that tries again.
        if (!table && !isRestart) return showAlert(reason);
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
      this.#goTo(true);
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (isRestart) events.onDeath(`${excuse}: ${error.message.replace(/\.?$/, ".")}`);
      else if (typeof excuse === "function") excuse(error.message);
      else if (excuse) showAlert(`${excuse}: ${error.message}`);
      else this.form.showError(error);
      return false;
    } finally {
      this.#opening = false;
      this.root.ariaBusy = null;
    }
  }

  get #showsTable() {
    return this.root.isConnected && !this.#tableNode.hidden;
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
    this.#tableNode.inert = this.#death !== "";
    this.table?.setVisible(this.#isPlaying && !document.hidden);
    this.#store();
  }

  /**
   * Each change between the lobby and the table is a step that the browser's Back undoes.
   * @param {boolean} isAtTable
   */
  #goTo(isAtTable) {
    if (this.root.isConnected && history.state?.isAtTable !== isAtTable) history.pushState({ isAtTable }, "");
    this.#draw(isAtTable);
    if (!isAtTable) within(this.form.root, ".primary").focus({ preventScroll: true });
  }

  /** @param {boolean} isAtTable */
  #draw(isAtTable) {
    within(this.root, ".lobby").hidden = isAtTable;
    this.#tableNode.hidden = !isAtTable;
    within(this.form.root, "[data-do=back]").hidden = !this.table;
    for (const dialog of this.root.querySelectorAll("dialog")) dialog.close();
    scrollTo(0, 0);
    this.#updateTable();
    if (isAtTable) this.table?.focus();
    else this.#drawGames();
  }

  #store() {
    if (!this.table) return;
    const wasStored = this.#isStored;
    this.#isStored = this.#slot.write(this.table.saved(), this.table.summary());
    // A reload comes back to the table only if the player was at it.
    thisTab.set(this.#name, this.#tableNode.hidden ? "" : (this.#slot.entry?.key ?? ""));
    if (wasStored && !this.#isStored) {
      showAlert("This browser’s storage is full or turned off, so the game will be lost with the page.");
    }
  }
}
