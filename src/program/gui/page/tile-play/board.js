// The board: its premiums, tiles in their owners' colours, and a draft on top.

import { face, html, setChildren, setGridSize } from "../dom.js";
import { arrow } from "./moves.js";

/** @import { Ply } from "./game.js" */
/** @import { Draft, Variant, View } from "./variant.js" */

/**
 * What is on show: a position, the moves that led to it, and any word laid over it.
 * @typedef {Pick<Draft, "square" | "direction" | "next" | "starts" | "laid">} Overlay
 * @typedef {{ view: View, plies: Ply[], draft?: Overlay, tone?: string }} Scene
 */

/**
 * How a tile is shown: `value` is its small number, if it has one.
 * @typedef {(tile: string) => { letters: string, value: string, isBlank: boolean }} Faces
 */

export class Board {
  #node;
  #rows;
  /** @type {{ name: string, row: number, column: number, node: HTMLElement, premium?: string }[]} */
  #squares = [];
  #children;
  #cursor;

  /**
   * @param {HTMLElement} node
   * @param {Variant} variant
   * @param {View} view
   * @param {(square: string) => void} onPick
   */
  constructor(node, variant, view, onPick) {
    const premiums = variant.premiums?.(view);
    /** @param {string} text */
    const label = (text) => html("span", { class: "coordinate", "aria-hidden": "true" }, text);
    /** @type {(row: number, column: number) => HTMLElement} */
    const square = (row, column) => {
      const [name, premium] = [variant.squareName(row, column), premiums?.[row][column]];
      const attributes = { class: "square", "data-square": name, "data-premium": premium?.mark };
      const node = html("button", { ...attributes, type: "button", onclick: () => onPick(name) });
      this.#squares.push({ name, row, column, node, premium: premium?.name });
      return node;
    };
    this.#node = node;
    this.#rows = view.board;
    this.#cursor = variant.squareName(0, 0);
    this.#children = [
      label(""),
      ...view.board[0].map((_, column) => label(variant.columnName(column))),
      ...view.board.flatMap((tiles, row) => [
        label(variant.rowName(row)),
        ...tiles.map((_, column) => square(row, column)),
      ]),
    ];
  }

  mount() {
    if (this.#node.contains(this.#children[0])) return;
    setGridSize(this.#node, this.#rows);
    setChildren(this.#node, this.#children);
  }

  focus() {
    this.#squares.find(({ name }) => name === this.#cursor)?.node.focus({ preventScroll: true });
  }

  /** @type {(scene: Scene, faces: Faces) => void} */
  draw({ view, plies, draft, tone }, faces) {
    const owners = new Map(plies.flatMap(({ squares, player }) => squares.map((name) => [name, player])));
    const newest = plies.at(-1)?.squares ?? [];
    const [laid, next] = [draft?.laid, draft?.next];
    const hadFocus = this.#node.contains(document.activeElement);
    this.#cursor = draft?.square ?? this.#cursor;
    this.#node.dataset.tone = tone ?? "";

    for (const { name, row, column, node, premium } of this.#squares) {
      const placed = view.board[row][column];
      const drafted = laid?.get(name) ?? "";
      const { letters, value, isBlank } = faces(placed || drafted);
      const ways = draft?.starts.get(name) ?? new Set();
      const marks = {
        tile: Boolean(placed || drafted),
        blank: isBlank,
        drafted: !placed && drafted !== "",
        blocked: placed !== "" && drafted !== "",
        newest: newest.includes(name),
        chosen: name === draft?.square,
        next: name === next && !placed && !drafted,
        across: ways.has("a"),
        down: ways.has("d"),
      };
      for (const [mark, on] of Object.entries(marks)) node.classList.toggle(mark, on);
      const text = marks.next && draft ? arrow(draft.direction) : letters;
      if (node.textContent !== text) setChildren(node, face(text));
      node.dataset.player = String((placed && owners.get(name)) || "");
      node.dataset.value = value;
      node.style.setProperty("--order", String(newest.indexOf(name)));
      node.tabIndex = name === this.#cursor ? 0 : -1;
      const contents = marks.tile ? `${isBlank ? "blank " : ""}${letters}` : (premium ?? "empty");
      node.ariaLabel = `${name}, ${contents}${ways.size ? ", a word can start" : ""}`;
    }
    if (hadFocus) this.focus();
  }
}

/**
 * @param {{ alphabet: import("./alphabet.js").Alphabet, tiles: import("./variant.js").Tiles }} set
 * @param {boolean} showsValues
 * @returns {Faces}
 */
export const facesOf =
  ({ alphabet, tiles }, showsValues) =>
  (tile) => {
    const letters = tile === "?" ? "" : alphabet.letterOf(tile);
    const isBlank = letters !== tile;
    return { letters, isBlank, value: showsValues && !isBlank ? String(tiles.get(tile)?.value ?? "") : "" };
  };
