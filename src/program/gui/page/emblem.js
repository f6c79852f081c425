import { html, setChildren, setGridSize, within } from "./dom.js";

/**
 * A lobby's ornament.
 * @param {HTMLElement} root the screen
 * @param {string[]} letters row by row
 * @param {string[]} glazes a player's number, or a space, for each of the letters
 */
export function drawEmblem(root, letters, glazes) {
  const players = [...glazes.join("")];
  const tiles = [...letters.join("")].map((letter, index) =>
    html("span", { class: "tile", "data-player": players[index].trim() || false }, letter),
  );
  const node = within(root, ".emblem");
  setGridSize(node, letters);
  setChildren(node, tiles);
}
