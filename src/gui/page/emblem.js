import { html, setGridSize } from "./dom.js";

/** A lobby's ornament. `glazes` has a player's number, or a space, for each of the `letters`. */
export function drawEmblem(node, letters, glazes) {
  const players = [...glazes.join("")];
  const tile = (letter, index) =>
    html("span", { class: "tile", "data-player": players[index].trim() || false }, letter);
  setGridSize(node, letters);
  node.replaceChildren(...[...letters.join("")].map(tile));
}
