// Giving an engine its tiles, words and dice.

import { openedFile, openedFiles, recallFiles } from "../storage/files.js";
import { Refusal } from "../wgi/engine.js";
import { ENGLISH, fileName, isBuiltIn, phrase, unnumbered } from "./names.js";

/** @import { OpenedFile } from "../storage/files.js" */
/** @import { Engine } from "../wgi/engine.js" */
/** @import { Materials, OptionName } from "./names.js" */

const SETTING = /^setoption\s+name\s+(tiles|lexicon)\s+value\s+(.+)$/i;
/** What may follow a word list's name, to say how it is read. */
const READING = /(#stems|#anycase|#unranked|#countfirst)$/;

/**
 * What every engine starts with, which `tilewright gui`'s flags may change.
 * @type {Materials}
 */
export const initial = { Tiles: ENGLISH, Lexicon: ENGLISH };

/** @param {string} command */
export const isMaterial = (command) => SETTING.test(command);

/**
 * @param {string[]} record
 * @returns {Materials}
 */
export function materialsOf(record) {
  const materials = { ...initial };
  for (const [, option, value] of record.map((line) => line.match(SETTING) ?? [])) {
    if (option) materials[option.toLowerCase() === "tiles" ? "Tiles" : "Lexicon"] = value;
  }
  return materials;
}

/** @param {Materials} materials */
export const settingsOf = ({ Tiles, Lexicon }) => [
  `setoption name Tiles value ${Tiles}`,
  `setoption name Lexicon value ${Lexicon}`,
];

/**
 * Other ways to read the files that a saved game names, for when its moves do not replay: a Hunspell list as
 * its stems, which some stored games used, and each edited file that was opened under the same name.
 * @param {Materials} materials
 * @returns {Materials[]}
 */
export function otherReadings(materials) {
  /** @param {"Tiles" | "Lexicon"} option */
  const versions = (option) => {
    const [path, reading = ""] = materials[option].split(READING);
    const names = isBuiltIn(option, path) ? [] : openedFiles(option).map((file) => file.name);
    const others = names.filter(
      (it) => it !== fileName(path) && unnumbered(it) === unnumbered(fileName(path)),
    );
    return [materials[option], ...others.map((name) => name + reading)];
  };
  const lists = versions("Lexicon").flatMap((it) => (/\.dic$/i.test(it) ? [it, `${it}#stems`] : [it]));
  return versions("Tiles")
    .flatMap((Tiles) => lists.map((Lexicon) => ({ Tiles, Lexicon })))
    .slice(1);
}

/**
 * Sets up a fresh engine.
 * @param {Engine} engine
 * @param {Materials} materials
 */
export async function setUp(engine, materials) {
  for (const option of /** @type {const} */ (["Tiles", "Lexicon", "Dice"])) {
    const value = materials[option];
    if (!value || value === initial[option]) continue;
    if (isBuiltIn(option, value)) {
      await engine.setOption(option, value);
      continue;
    }
    // A game saved elsewhere names a path, for which a file of the same name stands in.
    const [path, reading = ""] = value.split(READING);
    const name = fileName(path);
    if (!openedFile(option, name)) await recallFiles();
    const file = openedFile(option, name);
    if (file) await useFile(engine, file, reading);
    else if (name !== fileName(initial[option] ?? "")) throw missing(materials, option, path);
    else if (reading) await engine.setOption(option, initial[option] + reading);
  }
}

/**
 * @param {Engine} engine
 * @param {OpenedFile} file
 * @param {string} [reading]
 */
export async function useFile(engine, { option, name, parts }, reading = "") {
  for (const part of parts) engine.addFile(part.name, new Uint8Array(await part.blob.arrayBuffer()));
  return engine.ask(`setoption name ${option} value ${name}${reading}`);
}

/** @type {(materials: Materials, option: OptionName, value: string) => Refusal} */
function missing({ Tiles }, option, value) {
  const tiles = option !== "Tiles" && Tiles !== ENGLISH ? `${phrase("Tiles", Tiles)} and ` : "";
  return new Refusal(
    `it needs ${tiles}${phrase(option, value)}. Open that file under Language, and try again.`,
  );
}
