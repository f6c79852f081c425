// What tile sets, word lists and dice are called, to the engine and to the player.

import { capitalized } from "../text.js";

/**
 * Values of the engine's options. A game without `Dice` has the usual ones for its tiles.
 * @typedef {{ Tiles: string, Lexicon: string, Dice?: string }} Materials
 * @typedef {keyof Materials} OptionName
 */

export const ENGLISH = "english";

/** @type {Record<OptionName, string[]>} */
export const BUILT_IN = {
  Tiles: [
    ENGLISH,
    "english-super",
    "catalan",
    "dutch",
    "french",
    "german",
    "hungarian",
    "italian",
    "norwegian",
    "polish",
    "portuguese",
    "russian",
    "spanish",
    "spanish-double",
    "swedish",
    "turkish",
    "english-super",
  ],
  Lexicon: [ENGLISH],
  Dice: [],
};

export const NOUNS = { Tiles: "tile set", Lexicon: "word list", Dice: "dice file" };

/** @type {(option: OptionName, value: string) => boolean} */
export const isBuiltIn = (option, value) => BUILT_IN[option].includes(value.toLowerCase());

/** @param {string} path */
const baseName = (path) => path.replace(/.*[/\\]/, "");

/**
 * The name under which an engine is given a file. With a dot, it cannot be a built-in name.
 * @param {string} path
 */
export function fileName(path) {
  const name = baseName(path)
    .replace(/[:\p{C}]|[^\S ]/gu, "_")
    .trim();
  return /[^.]\./.test(name) ? name : `${name}.txt`;
}

/**
 * The name of a later version of a file, as in `words (2).txt`.
 * @type {(name: string, version: number) => string}
 */
export const numbered = (name, version) =>
  version > 1 ? name.replace(/(?<=[^.])\./, ` (${version}).`) : name;

/** @param {string} name */
export const unnumbered = (name) => name.replace(/ \(\d+\)\./, ".");

/** @type {(option: OptionName, value: string) => string} */
export const label = (option, value) =>
  isBuiltIn(option, value)
    ? capitalized(value.toLowerCase()).replace("-double", " (CH, LL, RR)").replace("-super", " (200)")
    : baseName(value);

/** @type {(option: OptionName, value: string) => string} */
export function phrase(option, value) {
  if (!isBuiltIn(option, value)) return `the ${NOUNS[option]} ${label(option, value)}`;
  return `${label(option, value)} ${option === "Tiles" ? "tiles" : "words"}`;
}

/** @param {Materials} materials */
export function describeMaterials({ Tiles, Lexicon, Dice }) {
  const parts = [phrase("Tiles", Tiles), phrase("Lexicon", Lexicon), ...(Dice ? [phrase("Dice", Dice)] : [])];
  return capitalized(new Intl.ListFormat("en-GB").format(parts));
}
