// GCG files, which the engine reads and writes.

import { showAlert } from "../../../gui/page/alert.js";
import { isMaterial, settingsOf, setUp } from "../../../gui/page/materials/setup.js";
import { HUMAN } from "../../../gui/page/tile-play/record.js";
import { isRefusal, Refusal, refusal, startEngine } from "../../../gui/page/wgi/engine.js";
import { materialsFor } from "./lobby.js";

/** @import { Materials } from "../../../gui/page/materials/names.js" */
/** @import { Saved } from "../../../gui/page/tile-play/record.js" */

/** What one line of the protocol has room for. */
const LONGEST_FILE = 49_000;

/** @param {string} text */
export const isGcg = (text) => /^[ \t]*(#player\d|>\S+:)/m.test(text);

/** @type {(bytes: ArrayBuffer, materials: Materials) => Promise<Saved>} */
async function convert(bytes, materials) {
  const engine = startEngine("files", showAlert);
  try {
    await setUp(engine, materials);
    await engine.newCrossword();
    const warnings = await engine.readGcg(bytes);
    const commands = [
      ...settingsOf(materials),
      ...(await engine.record()).filter((line) => !isMaterial(line)),
    ];
    return {
      seats: [HUMAN, HUMAN],
      isStudy: true,
      commands,
      warnings,
      stop: { reason: "record", player: 0 },
    };
  } finally {
    engine.close();
  }
}

/**
 * The game, for review, with the tiles and words that are chosen in the form.
 * @param {Blob} file
 */
export async function readGcg(file) {
  if (file.size > LONGEST_FILE) {
    throw new Refusal("the page reads GCG of up to 49 kB. Make it a saved game with tilewright convert.");
  }
  const bytes = await file.arrayBuffer();
  const usual = await convert(bytes, materialsFor(false)).catch(refusal);
  if (!isRefusal(usual)) return usual;
  const onLargeBoard = await convert(bytes, materialsFor(true)).catch(refusal);
  const isLarge = (/** @type {string} */ line) => /^newgame .*\blayout super\b/.test(line);
  if (!isRefusal(onLargeBoard) && onLargeBoard.commands.some(isLarge)) return onLargeBoard;
  throw usual.message.includes("tile set")
    ? new Refusal(`${usual.message}. Choose it under Language.`)
    : usual;
}
