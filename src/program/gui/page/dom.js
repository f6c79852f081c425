// Building the page. Strings only ever become text nodes and attributes, never markup.

/** @typedef {Record<string, string | number | boolean | undefined | EventListener>} Attributes */
/** @typedef {Node | string | number | false | undefined} Child */

/**
 * What a status line says. `word` is set in the tiles' lettering, and `note` goes below.
 * @typedef {{ word?: string, text: string, note?: string, tone?: Tone }} Status
 * @typedef {"good" | "bad" | "result"} Tone
 */

/** @type {(root: ParentNode, selector: string) => HTMLElement} */
export function within(root, selector) {
  const node = root.querySelector(selector);
  if (!(node instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return node;
}

/** @param {string} id */
export const byId = (id) => within(document, `#${id}`);

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(root: ParentNode, id: string) => HTMLDialogElement} */
export const dialogById = (root, id) => /** @type {HTMLDialogElement} */ (within(root, `#${id}`));

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const allWithin = (root, selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)),
];

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const closest = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @type {(node: Element, ...children: (Child | Child[])[]) => void} */
export function setChildren(node, ...children) {
  const shown = children.flat().filter((child) => child !== false && child !== undefined);
  node.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/** @type {<T extends Element>(node: T, attributes: Attributes, children: (Child | Child[])[]) => T} */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), value);
    else if (value !== false && value !== undefined) node.setAttribute(name, String(value));
  }
  setChildren(node, ...children);
  return node;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Child | Child[])[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Child | Child[])[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(node: HTMLElement, rows: ArrayLike<unknown>[]) => void} */
export function setGridSize(node, rows) {
  node.style.setProperty("--rows", String(rows.length));
  node.style.setProperty("--columns", String(rows[0].length));
}

/**
 * A tile's or a die's letters, which the styles shrink to fit.
 * @param {string} letters
 */
export function face(letters) {
  const node = html("span", { class: "face" }, letters);
  node.style.setProperty("--letters", String([...letters].length));
  return node;
}

/** @type {(node: HTMLElement, status: Status) => void} */
export function setStatus(node, { word, text, note, tone }) {
  const parts = [word ? [html("b", {}, word), " "] : [], text, note ? [" ", html("small", {}, note)] : []];
  const next = html("p", {}, ...parts);
  node.dataset.tone = tone ?? "";
  // A screen reader would read the same words out again.
  if (next.innerHTML !== node.innerHTML) node.replaceChildren(...next.childNodes);
}

/**
 * A button that is off keeps the keyboard's focus, which `disabled` would drop.
 * @type {(button: HTMLElement, isEnabled: boolean) => void}
 */
export function setEnabled(button, isEnabled) {
  button.ariaDisabled = isEnabled ? null : "true";
}

/** @type {(node: HTMLElement, sentences: string[]) => void} */
export function setSentences(node, sentences) {
  setChildren(
    node,
    sentences.map((sentence) => html("li", {}, sentence)),
  );
}
