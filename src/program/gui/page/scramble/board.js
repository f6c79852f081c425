// The board: tiles in their owners' colours, legal starts, and a draft on top.

import { byId, face, html, setChildren, setGridSize } from "../dom.js";
import { arrow, placedSquares, rowName, squareName, tileAt } from "./squares.js";

/** @import { Draft } from "./draft.js" */
/** @import { Ply } from "./game.js" */
/** @import { View } from "./replies.js" */

/**
 * What is on show: a position, the moves that led to it, and any word laid over it.
 * @typedef {{ view: View, plies: Ply[], draft?: Draft, tone?: string }} Scene
 */

export class Board {
  #rows;
  /** @type {Map<string, HTMLElement>} */
  #squares = new Map();
  #children;
  #cursor = "A1";

  /**
   * @param {string[][]} rows
   * @param {(square: string) => void} onPick
   */
  constructor(rows, onPick) {
    /** @param {string | number} text */
    const label = (text) => html("span", { class: "coordinate", "aria-hidden": "true" }, text);
    /** @param {string} name */
    const square = (name) => {
      const node = html("button", { class: "square", "data-square": name, onclick: () => onPick(name) });
      this.#squares.set(name, node);
      return node;
    };
    this.#rows = rows;
    this.#children = [
      label(""),
      ...rows[0].map((_, column) => label(column + 1)),
      ...rows.flatMap((tiles, row) => [
        label(rowName(row)),
        ...tiles.map((_, column) => square(squareName(row, column))),
      ]),
    ];
  }

  mount() {
    if (this.#children[0].isConnected) return;
    setGridSize(byId("board"), this.#rows);
    setChildren(byId("board"), this.#children);
  }

  focus() {
    this.#squares.get(this.#cursor)?.focus({ preventScroll: true });
  }

  /**
   * @param {Scene} scene
   * @param {(tile: string) => string} smallNumber
   */
  draw({ view, plies, draft, tone }, smallNumber) {
    const owners = new Map(plies.flatMap((ply) => placedSquares(ply).map((name) => [name, ply.player])));
    const newest = plies.slice(-1).flatMap(placedSquares);
    const drafted = new Map(draft?.tiles.map((tile, index) => [draft.squareOf(index), tile.letters]));
    const next = draft?.starts.size ? draft.squareOf(draft.tiles.length) : "";
    const hadFocus = byId("board").contains(document.activeElement);
    this.#cursor = draft?.square ?? this.#cursor;
    byId("board").dataset.tone = tone ?? "";

    for (const [name, node] of this.#squares) {
      const placed = tileAt(view.board, name);
      const letters = placed || (drafted.get(name) ?? "");
      const ways = draft?.starts.get(name) ?? new Set();
      const marks = {
        tile: letters !== "",
        drafted: !placed && drafted.has(name),
        blocked: placed !== "" && drafted.has(name),
        newest: newest.includes(name),
        chosen: name === draft?.square,
        next: name === next && !letters,
        across: ways.has("a"),
        down: ways.has("d"),
      };
      for (const [mark, on] of Object.entries(marks)) node.classList.toggle(mark, on);
      const text = marks.next && draft ? arrow(draft.direction) : letters;
      if (node.textContent !== text) setChildren(node, face(text));
      node.dataset.player = String(owners.get(name) ?? "");
      node.dataset.value = smallNumber(letters);
      node.style.setProperty("--order", String(newest.indexOf(name)));
      node.tabIndex = name === this.#cursor ? 0 : -1;
      node.ariaLabel = `${name}, ${letters || "empty"}${ways.size ? ", a word can start" : ""}`;
    }
    if (hadFocus) this.focus();
  }
}
