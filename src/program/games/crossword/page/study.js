// Positions to study: from a CGP line or a link, and back to them.

import { after } from "../../../client/replies.js";
import { ENGLISH, fileName, isBuiltIn } from "../../../gui/page/materials/names.js";
import { settingsOf } from "../../../gui/page/materials/setup.js";
import { HUMAN } from "../../../gui/page/tile-play/record.js";
import { Refusal } from "../../../gui/page/wgi/engine.js";
import { findCgp } from "./cgp.js";
import { materialsFor } from "./lobby.js";

/** @import { Materials } from "../../../gui/page/materials/names.js" */
/** @import { Saved } from "../../../gui/page/tile-play/record.js" */
/** @import { Table } from "../../../gui/page/tile-play/table.js" */

const SUPER_ROWS = 21;

/**
 * @param {Materials} materials
 * @param {string} rules what follows `newgame`
 * @param {string} [cgp]
 * @returns {Saved}
 */
export function study(materials, rules, cgp) {
  const commands = [...settingsOf(materials), `newgame ${rules} seed random`];
  return {
    seats: [HUMAN, HUMAN],
    isStudy: true,
    commands: cgp ? [...commands, `position cgp ${cgp}`] : commands,
  };
}

/**
 * A line from elsewhere has the usual rules for its board, as far as its operations do not change them.
 * @param {string} cgp
 */
function rulesFor(cgp) {
  const [rows, racks] = cgp.split(/\s+/).map((field) => field.split("/").length);
  return `crossword layout ${rows === SUPER_ROWS ? "super" : "standard"} players ${racks}`;
}

/** @param {string} cgp */
export function studyCgp(cgp) {
  const rules = rulesFor(cgp);
  return study(materialsFor(after("layout", rules) === "super"), rules, cgp);
}

/**
 * The position on show. One that was set up keeps the racks that it was given.
 * @param {Table} table
 */
export function cgpOf({ game, position }) {
  const isAsSetUp = game.isStudy && game.plies.length === 0;
  const given = isAsSetUp && game.saved().commands.findLast((line) => line.startsWith("position "));
  return (given || position.position).replace("position cgp ", "");
}

/** @param {Table} table */
export function writeLink(table) {
  const { Tiles, Lexicon } = table.game.materials;
  const query = new URLSearchParams({ cgp: cgpOf(table), rules: table.position.rules });
  // A path would say something of this computer, and only the name is of use on another.
  if (Tiles !== ENGLISH) query.set("tiles", isBuiltIn("Tiles", Tiles) ? Tiles : fileName(Tiles));
  if (Lexicon !== ENGLISH) query.set("words", fileName(Lexicon));
  return new URL(`#crossword?${String(query).replaceAll("%2F", "/")}`, location.href).href;
}

/** @param {URLSearchParams} query */
export function readLink(query) {
  const value = (/** @type {string} */ key) => query.get(key)?.replace(/\s+/g, " ").trim();
  const cgp = findCgp(value("cgp") ?? "");
  if (!cgp) throw new Refusal("it holds no position, or is cut off.");
  const materials = { Tiles: value("tiles") || ENGLISH, Lexicon: value("words") || ENGLISH };
  return study(materials, value("rules") || rulesFor(cgp), cgp);
}
