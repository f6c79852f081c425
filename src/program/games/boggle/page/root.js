// Boggle's screen, which is in the document only while it is shown.

import { within } from "../../../gui/page/dom.js";
import { loadScreen } from "../../../gui/page/markup.js";

export const root = await loadScreen(
  ["screen.html", "style.css"].map((name) => new URL(name, import.meta.url)),
);

/** @param {string} id */
export const byId = (id) => within(root, `#${id}`);
