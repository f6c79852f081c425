// Setting up a position: tiles put anywhere, with racks and scores as typed. The engine says whether it can be.

import { allWithin, closest, dialogById, html, setChildren, within } from "../../../gui/page/dom.js";
import { Board, facesOf } from "../../../gui/page/tile-play/board.js";
import { letterButtons } from "./blank.js";
import { writeCgp } from "./cgp.js";
import { along, centre, coordinates, shifted } from "./squares.js";
import { study } from "./study.js";
import { crossword } from "./variant.js";

/** @import { Game } from "../../../gui/page/tile-play/game.js" */
/** @import { View } from "../../../gui/page/tile-play/variant.js" */

/** @type {Record<string, number[]>} */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Editor {
  #dialog;
  #game;
  #view;
  #board;
  #square;
  #direction = "a";

  /**
   * @param {HTMLElement} root
   * @param {Game} game whose tiles and rules it has
   * @param {View} view to begin from
   * @param {string} cgp the same position, with the racks that are known
   */
  constructor(root, game, view, cgp) {
    const dialog = dialogById(root, "editor");
    this.#dialog = dialog;
    this.#game = game;
    this.#view = { ...view, board: structuredClone(view.board) };
    this.#square = centre(view.board);
    this.#board = new Board(within(dialog, ".board"), crossword, view, (square) => this.#pick(square));
    this.#board.mount();
    setChildren(
      within(dialog, ".letters"),
      letterButtons(game.alphabet, (letter) => this.#put(letter)),
    );
    setChildren(within(dialog, ".fields"), seatFields(cgp));
    within(dialog, ".form-error").textContent = "";
    within(dialog, "#editor-erase").onclick = () => this.#erase();
    within(dialog, "#editor-clear").onclick = () => this.#clear();
    within(dialog, ".board").onkeydown = (event) => this.#onKey(event);
    this.#draw();
    dialog.showModal();
    this.#board.focus();
  }

  get saved() {
    const { alphabet, materials } = this.#game;
    const values = (/** @type {string} */ name) =>
      allWithin(this.#dialog, `[name=${name}]`).map((it) =>
        /** @type {HTMLInputElement} */ (it).value.replace(/[\s/]/g, ""),
      );
    const racks = values("rack").map((rack) => alphabet.letterOf(rack));
    const scores = values("score").map((score) => score.replace("−", "-") || "0");
    return study(materials, this.#view.rules, writeCgp(this.#view.board, racks, scores));
  }

  /** @param {string} square */
  #pick(square) {
    if (square === this.#square) this.#direction = this.#direction === "a" ? "d" : "a";
    this.#square = square;
    this.#draw();
  }

  /** @param {number[]} offset */
  #step(offset) {
    this.#square = shifted(this.#view.board, this.#square, offset) || this.#square;
    this.#draw();
  }

  /** @param {string} tile */
  #set(tile) {
    const [row, column] = coordinates(this.#square);
    const replaced = this.#view.board[row][column];
    this.#view.board[row][column] = tile;
    return replaced;
  }

  /** @param {string} letter */
  #put(letter, isBlank = false) {
    const box = /** @type {HTMLInputElement} */ (within(this.#dialog, "[name=blank]"));
    this.#set(isBlank || box.checked ? this.#game.alphabet.blankFor(letter) : letter);
    box.checked = false;
    this.#step(along(this.#direction));
  }

  /** Takes off the chosen tile, or else the one before it. */
  #erase() {
    if (!this.#set("")) this.#step(along(this.#direction, -1));
    this.#set("");
    this.#draw();
  }

  #clear() {
    for (const row of this.#view.board) row.fill("");
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { alphabet } = this.#game;
    const letter = alphabet.typed(event.key);
    if (event.ctrlKey || event.metaKey || !closest(event, ".square")) return;
    if (alphabet.letters.includes(letter)) this.#put(letter, event.shiftKey);
    else if (event.key in ARROW_KEYS) this.#step(ARROW_KEYS[event.key]);
    else if (["Backspace", "Delete"].includes(event.key)) this.#erase();
    else return;
    event.preventDefault();
  }

  #draw() {
    const [square, direction] = [this.#square, this.#direction];
    const draft = { square, direction, next: square, starts: new Map(), laid: new Map() };
    this.#board.draw({ view: this.#view, plies: [], draft }, facesOf(this.#game, true));
  }
}

/** @param {string} cgp */
function seatFields(cgp) {
  const [, racks, scores] = cgp.split(" ").map((field) => field.split("/"));
  return racks.flatMap((value, seat) => {
    const whose = ["Mover’s", "Next player’s", "Third player’s", "Fourth player’s"][seat];
    const rack = { name: "rack", value, placeholder: "unknown", autocomplete: "off", spellcheck: "false" };
    return [
      html("label", {}, `${whose} rack`, html("input", rack)),
      html(
        "label",
        {},
        "Score",
        html("input", { name: "score", value: scores[seat], "aria-label": `${whose} score` }),
      ),
    ];
  });
}
