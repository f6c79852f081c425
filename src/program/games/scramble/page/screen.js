// The Scramble screen.

import { drawEmblem } from "../../../gui/page/emblem.js";
import { tileScreen } from "../../../gui/page/tile-play/screen.js";
import { readForm } from "./lobby.js";
import { scramble } from "./variant.js";

/** @type {import("../../../gui/page/main.js").Page["createScreen"]} */
export async function createScreen(options) {
  const files = [new URL("screen.html", import.meta.url)];
  const { screen } = await tileScreen(scramble, options, { files, readForm });
  drawEmblem(screen.root, ["GLAZE ", " E I  ", " A NOW", " F C  "], ["11111 ", " 2 2  ", " 2 211", " 2 2  "]);
  return screen;
}
