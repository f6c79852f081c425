// Starting the round that a player ordered.

import { after } from "../../../client/replies.js";
import { FieldError, writeKeys } from "../../../gui/page/form.js";
import { setUp } from "../../../gui/page/materials/setup.js";
import { quoted } from "../../../gui/page/text.js";
import { isRefusal, refusal } from "../../../gui/page/wgi/engine.js";
import { cellsOf, WILD, writeCells } from "./dice.js";

/** @import { CommandError } from "../../../client/errors.js" */
/** @import { Materials } from "../../../gui/page/materials/names.js" */
/** @import { Engine } from "../../../gui/page/wgi/engine.js" */

/**
 * @typedef {object} Order
 * @property {Materials} materials
 * @property {Record<string, string | boolean>} keys of `newgame`
 * @property {string} rival a level, or nothing
 * @property {boolean} wild whether one die is made wild
 * @property {boolean} bonus whether some dice get bonuses
 */

/**
 * @param {Engine} engine a fresh one
 * @param {Order} order
 * @returns {Promise<string>} the command that sets up this very round
 */
export async function roll(engine, order) {
  const { materials, keys, rival } = order;
  await setUp(engine, materials);
  /** @param {Order["keys"]} changes */
  const ask = (changes) =>
    engine.ask(`newgame boggle ${writeKeys({ ...keys, players: rival && "2", ...changes })}`).catch(refusal);
  const reply = await ask({});
  if (isRefusal(reply)) {
    // A wish is to blame only if the tray can be rolled without it.
    const plain = keys.tray ? undefined : await ask({ contains: "", minwords: "" });
    throw isRefusal(plain) ? plain : explain(reply, keys);
  }
  const seed = after("seed", reply.last);
  const { rules } = await engine.state(rival ? 1 : undefined);
  return `newgame ${decorated(rules, order, BigInt(seed))} seed ${seed}`;
}

/**
 * Adds the wild die and the bonuses, in places that the seed decides.
 * @type {(rules: string, order: Order, seed: bigint) => string}
 */
function decorated(rules, { wild, bonus }, seed) {
  const tray = cellsOf(after("tray", rules));
  const layout = tray.map((row) => row.map(() => "."));
  // A wild die stands for one letter, so in place of a long face it would lose words.
  const free = tray.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (/^[^Q.?]$/u.test(cell) ? [{ row, column }] : [])),
  );
  let state = seed;
  /** @type {(grid: string[][], mark: string) => void} */
  const place = (grid, mark) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    for (const { row, column } of free.splice(Number(state >> 33n) % free.length, 1))
      grid[row][column] = mark;
  };
  if (wild) place(tray, WILD);
  const marks = after("scoring", rules) === "values" ? "DT223" : "DT";
  if (bonus) for (const mark of marks) place(layout, mark);
  const changed = rules.replace(/tray \S+/, () => `tray ${writeCells(tray)}`);
  return bonus ? `${changed} bonus ${writeCells(layout)}` : changed;
}

/** @type {(refused: CommandError, keys: Order["keys"]) => CommandError} */
function explain(refused, { tray, contains, minwords }) {
  const { code, message } = refused;
  if (tray) return new FieldError("tray", `That tray cannot be used: ${message}.`);
  if (contains && !(minwords && code === "limit")) {
    const reason = "It must be in the word list, be long enough to count, and fit on the tray.";
    return new FieldError("contains", `${quoted(String(contains))} cannot be hidden. ${reason}`);
  }
  if (code !== "limit" || !minwords) return refused;
  const wishes = `${minwords} words${contains && ` and ${quoted(String(contains))}`}`;
  return new FieldError("minwords", `No tray was found with ${wishes}. Ask for fewer, or a larger tray.`);
}
