// The board: tiles in their owners' colours, legal starts, and the draft on top.

import { byId, html, setGridSize } from "../dom.js";
import { ARROWS, letterAt, rowName, squareName } from "./squares.js";

/** The squares that a ply filled. */
export function placedSquares({ before, after }) {
  return after.board.flatMap((letters, row) =>
    letters.flatMap((letter, column) =>
      letter === before.board[row][column] ? [] : [squareName(row, column)],
    ),
  );
}

export class Board {
  #rows;
  #squares = new Map();
  #children;
  #cursor = "A1";

  constructor(rows, onPick) {
    const label = (text) => html("span", { class: "coordinate", "aria-hidden": "true" }, text);
    const square = (name) => {
      const attributes = { class: "square", "data-square": name, onclick: () => onPick(name) };
      this.#squares.set(name, html("button", attributes));
      return this.#squares.get(name);
    };
    this.#rows = rows;
    this.#children = [
      label(""),
      ...rows[0].map((_, column) => label(column + 1)),
      ...rows.flatMap((letters, row) => [
        label(rowName(row)),
        ...letters.map((_, column) => square(squareName(row, column))),
      ]),
    ];
  }

  mount() {
    setGridSize(byId("board"), this.#rows);
    byId("board").replaceChildren(...this.#children);
  }

  focus() {
    this.#squares.get(this.#cursor).focus({ preventScroll: true });
  }

  /** `valueOf` gives the small number for a letter's tile. */
  draw({ view, plies }, draft, tone, valueOf) {
    const owners = new Map(plies.flatMap((ply) => placedSquares(ply).map((s) => [s, ply.player])));
    const newest = plies.slice(-1).flatMap(placedSquares);
    const drafted = new Map(draft?.tiles.map((tile, i) => [draft.squareOf(i), tile.letter]));
    const next = draft && draft.squareOf(draft.tiles.length);
    const hadFocus = byId("board").contains(document.activeElement);
    this.#cursor = draft?.square ?? this.#cursor;
    byId("board").dataset.tone = tone ?? "";

    for (const [name, node] of this.#squares) {
      const placed = letterAt(view.board, name);
      const letter = placed || (drafted.get(name) ?? "");
      const ways = draft?.starts.get(name) ?? new Set();
      const marks = {
        tile: letter !== "",
        drafted: !placed && drafted.has(name),
        blocked: placed !== "" && drafted.has(name),
        newest: newest.includes(name),
        chosen: name === draft?.square,
        next: name === next && !letter,
        across: ways.has("a"),
        down: ways.has("d"),
      };
      for (const [mark, on] of Object.entries(marks)) node.classList.toggle(mark, on);
      const text = marks.next ? ARROWS[draft.direction] : letter;
      if (node.textContent !== text) node.textContent = text;
      node.dataset.player = owners.get(name) ?? "";
      node.dataset.value = valueOf(letter);
      node.style.setProperty("--order", newest.indexOf(name));
      node.tabIndex = name === this.#cursor ? 0 : -1;
      node.ariaLabel = `${name}, ${letter || "empty"}${ways.size ? ", a word can start" : ""}`;
    }
    if (hadFocus) this.focus();
  }
}
