// A lobby's form: its fields as values, remembered from visit to visit, and its errors.

import { allWithin, within } from "./dom.js";
import { lasting } from "./storage/values.js";
import { capitalized, quoted } from "./text.js";
import { Refusal } from "./wgi/engine.js";

const LARGEST_SEED = 2n ** 64n - 1n;

/** A refusal that one field of the form caused. */
export class FieldError extends Refusal {
  /**
   * @param {string} field its name
   * @param {string} message
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

export class Form {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    const remembered = lasting.get(root.id) ?? {};
    for (const field of this.#fields()) {
      const value = remembered[field.name];
      if (value === undefined) continue;
      if (field.type === "checkbox") field.checked = value;
      else if (field.type === "radio") field.checked ||= field.value === value;
      else field.value = value;
    }
    root.addEventListener("input", () => this.#onInput());
    this.#nameChanges();
  }

  /** @param {string} name */
  text(name) {
    const field = this.#fields().find((it) => it.name === name && (it.type !== "radio" || it.checked));
    return field?.value.trim() ?? "";
  }

  /** @param {string} name */
  isChecked(name) {
    return this.#fields().some((field) => field.name === name && field.checked);
  }

  /**
   * @param {string} name
   * @param {number} least
   * @param {number} most
   * @returns {string} digits, or nothing for an empty field
   */
  number(name, least, most) {
    const text = this.text(name);
    if (!text || (/^\d+$/.test(text) && least <= Number(text) && Number(text) <= most)) return text;
    throw this.error(name, `should be a number from ${least} to ${most.toLocaleString("en")}`);
  }

  seed() {
    const text = this.text("seed").toLowerCase() || "random";
    if (text === "random" || (/^\d+$/.test(text) && BigInt(text) <= LARGEST_SEED)) return text;
    throw this.error("seed", "should be a whole number of up to 19 digits, or empty for a random one");
  }

  /**
   * @param {string} name
   * @param {string} complaint to follow the field's label
   */
  error(name, complaint) {
    return new FieldError(name, `${quoted(labelOf(this.#field(name)))} ${complaint}.`);
  }

  /** @param {Error} [error] */
  showError(error) {
    const message = within(this.root, ".form-error");
    message.textContent = capitalized(error?.message ?? "");
    for (const field of this.#fields()) field.ariaInvalid = null;
    if (error instanceof FieldError) {
      const field = this.#field(error.field);
      field.closest("details")?.setAttribute("open", "");
      field.ariaInvalid = "true";
      field.focus({ preventScroll: true });
    }
    if (error) message.scrollIntoView({ block: "nearest" });
  }

  #fields() {
    return /** @type {HTMLInputElement[]} */ (allWithin(this.root, "[name]"));
  }

  /** @param {string} name */
  #field(name) {
    return within(this.root, `[name=${name}]`);
  }

  #onInput() {
    const fields = this.#fields().filter((field) => field.type !== "radio" || field.checked);
    const values = fields.map((it) => [it.name, it.type === "checkbox" ? it.checked : it.value]);
    lasting.set(this.root.id, Object.fromEntries(values));
    this.#nameChanges();
  }

  /** A setting that is folded away must not act unseen. */
  #nameChanges() {
    const changed = this.#fields().filter((field) => field.closest(".rules") && !isAtDefault(field));
    within(this.root, ".rules summary small").textContent = changed.map(describe).join(", ");
  }
}

/**
 * Keys of `newgame`, less those with no value. True is `on`.
 * @param {Record<string, string | boolean>} values
 */
export function writeKeys(values) {
  const given = Object.entries(values).filter(([, value]) => value);
  return given.map(([key, value]) => `${key} ${value === true ? "on" : value}`).join(" ");
}

/** @param {HTMLElement} field */
function labelOf(field) {
  const texts = [...(field.closest("label")?.childNodes ?? [])].filter((node) => node instanceof Text);
  return texts
    .map((node) => node.data)
    .join("")
    .trim();
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function isAtDefault(field) {
  if (field instanceof HTMLSelectElement) return field.selectedIndex === 0;
  return (
    field.checked === field.defaultChecked &&
    field.value === (field.getAttribute("value") ?? (field.type === "checkbox" ? "on" : ""))
  );
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function describe(field) {
  if (field.type === "checkbox" || "secret" in field.dataset) return labelOf(field);
  const value = field instanceof HTMLSelectElement ? field.selectedOptions[0]?.text : field.value;
  return `${labelOf(field)}: ${value || "any"}`;
}
