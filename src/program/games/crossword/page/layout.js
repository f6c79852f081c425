// The premium squares of the `layout` rule.

import { after } from "../../../client/replies.js";

/** @import { View } from "../../../gui/page/tile-play/variant.js" */

/**
 * The top left quarters of the named layouts, with the middle row and column.
 * @type {Record<string, string>}
 */
const QUARTERS = {
  standard: "T..2...T/.D...3../..D...2./2..D...2/....D.../.3...3../..2...2./T..2...D",
  super:
    "Q..2...T..2/.D..3...D../..D..4...D./2..T..2...T/.3..D...3../..4..D...2./...2..D...2/T......D.../.D..3...3../..D..2...2./2..T..2...D",
};

/** @type {Record<string, { mark: string, name: string } | undefined>} */
const PREMIUMS = {
  2: { mark: "2L", name: "double letter" },
  3: { mark: "3L", name: "triple letter" },
  4: { mark: "4L", name: "quadruple letter" },
  D: { mark: "2W", name: "double word" },
  T: { mark: "3W", name: "triple word" },
  Q: { mark: "4W", name: "quadruple word" },
};

/** @type {<T>(half: T[]) => T[]} */
const mirrored = (half) => [...half, ...half.slice(0, -1).reverse()];

/** @param {View} view */
export function premiums({ rules }) {
  const layout = after("layout", rules);
  const rows = (QUARTERS[layout] ?? layout).split("/").map((row) => [...row]);
  return (layout in QUARTERS ? mirrored(rows.map(mirrored)) : rows).map((row) =>
    row.map((mark) => PREMIUMS[mark]),
  );
}
