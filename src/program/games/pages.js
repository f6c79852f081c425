// The list of games for the GUI. The first is shown unless the address names another.

/** @type {Record<string, () => Promise<import("../gui/page/main.js").Page>>} */
export const PAGES = {
  scramble: () => import("./scramble/page/screen.js"),
  crossword: () => import("./crossword/page/screen.js"),
  boggle: () => import("./boggle/page/screen.js"),
};
