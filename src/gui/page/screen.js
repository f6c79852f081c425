// What the two games' screens share: a lobby with a form, and a table with a game on it.

import { clearAlert, showAlert } from "./alert.js";
import { bindActions, byId, capitalized, isGameKey } from "./dom.js";
import { Refusal } from "./wgi/engine.js";

/**
 * A subclass gives `readForm()`, which returns a saved game, and `openTable(saved, onDeath)`.
 * A saved game is plain data. The tab keeps the latest, so a reload or a dead engine loses nothing.
 * Each table has its own engine, and replaces the last only once it is ready.
 */
export class Screen {
  table = null;
  #name;
  #opening = false;
  /** Why the table's engine ended, if it has. */
  #death = null;

  constructor(name) {
    this.#name = name;
    this.root = byId(`${name}-screen`);
    this.form = byId(`${name}-form`);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.open(() => this.readForm());
    });
    bindActions(this.root, {
      again: () => this.open(() => this.table.rematch()),
      lobby: () => this.#showLobby(true),
      back: () => this.#showLobby(false),
    });
    addEventListener("keydown", (event) => {
      if (this.#tableInView && isGameKey(event)) this.table.onKey(event);
    });
    addEventListener("pagehide", () => this.#remember());
  }

  setVisible(visible) {
    this.root.hidden = !visible;
    this.#updateTable();
    const saved = JSON.parse(sessionStorage.getItem(this.#name));
    if (visible && saved && !this.table) this.open(() => saved, "Cannot resume the last game");
  }

  /** Replaces the table. Failures go to the banner after `excuse`, or without one to the form. */
  async open(getSaved, excuse) {
    if (this.#opening) return;
    const onDeath = (reason) => {
      if (!table) return showAlert(reason, { label: "Reload", action: () => location.reload() });
      this.#death = reason;
      this.#updateTable();
    };
    let table = null;
    this.#opening = true;
    this.#showFormError("");
    try {
      table = await this.openTable(await getSaved(), onDeath);
      this.table?.close();
      this.table = table;
      this.#death = null;
      clearAlert();
      this.#showLobby(false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (excuse) return showAlert(`${excuse}: ${error.message}`);
      this.#showLobby(true);
      this.#showFormError(error.message);
    } finally {
      this.#opening = false;
    }
  }

  /** The form's `data-key` fields that are filled in, and its seed, as keys of `newgame`. */
  formKeys() {
    const fields = [...this.form.querySelectorAll("[data-key], [name=seed]")];
    const pairs = fields.map((field) => {
      if (field.type === "checkbox") return field.checked && `${field.name} on`;
      const value = field.value.trim() || (field.name === "seed" ? "random" : "");
      if (/\s/.test(value)) throw new Refusal(`write “${value}” without spaces`);
      return value && `${field.name} ${value}`;
    });
    return pairs.filter(Boolean).join(" ");
  }

  get #tableInView() {
    return !this.root.hidden && !byId(`${this.#name}-table`).hidden;
  }

  #updateTable() {
    this.table?.setVisible(this.#tableInView && !this.#death);
    if (!this.#death || !this.#tableInView) return;
    const action = () => this.open(() => this.table.saved(), "Cannot resume the game");
    showAlert(`${this.#death} Your game is safe.`, { label: "Restart the engine", action });
  }

  #showLobby(shown) {
    byId(`${this.#name}-lobby`).hidden = !shown;
    byId(`${this.#name}-table`).hidden = shown;
    this.form.querySelector("[data-do=back]").hidden = !this.table;
    scrollTo(0, 0);
    this.#updateTable();
    if (shown) this.form.querySelector(".primary").focus();
  }

  #showFormError(message) {
    this.form.querySelector(".form-error").textContent = capitalized(message);
  }

  #remember() {
    if (this.table) sessionStorage.setItem(this.#name, JSON.stringify(this.table.saved()));
  }
}
