import { html, setChildren, setGridSize } from "./dom.js";

/**
 * A lobby's ornament.
 * @param {HTMLElement} node
 * @param {string[]} letters row by row
 * @param {string[]} glazes a player's number, or a space, for each of the letters
 */
export function drawEmblem(node, letters, glazes) {
  const players = [...glazes.join("")];
  const tiles = [...letters.join("")].map((letter, index) =>
    html("span", { class: "tile", "data-player": players[index].trim() || false }, letter),
  );
  setGridSize(node, letters);
  setChildren(node, tiles);
}
