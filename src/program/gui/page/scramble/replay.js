// Taking a fresh engine through a saved game, and saying where a damaged one goes wrong.

import { isMaterial, materialsOf, setUp } from "../materials/setup.js";
import { quoted } from "../text.js";
import { Refusal, refusal } from "../wgi/engine.js";
import { isMove } from "./record.js";
import { parseView } from "./replies.js";
import { explainRefusal } from "./wording.js";

/** @import { Engine } from "../wgi/engine.js" */
/** @import { Saved } from "./record.js" */

/**
 * Leaves the engine at the game's start. Gives its own record, which has the seed that was picked
 * and each move in its usual form.
 * @param {Engine} engine
 * @param {Saved} saved
 * @param {boolean} secret whether the protocol pane masks the deal
 */
export async function replay(engine, { commands, lineNumbers }, secret) {
  await setUp(engine, materialsOf(commands));
  for (const [index, command] of commands.entries()) {
    if (isMaterial(command)) continue;
    const outcome = await engine.send(command, { secret }).catch(refusal);
    if (!(outcome instanceof Refusal)) continue;
    if (!lineNumbers) throw outcome;
    const place = `line ${lineNumbers[index]}, ${quoted(command)},`;
    throw new Refusal(`${place} ${await complaint(engine, command, outcome)}`);
  }
  const record = (await engine.send("record", { secret })).lines("record");
  const moves = record.filter(isMove);
  for (const _ of moves) await engine.send("undo");
  return { opening: record.filter((line) => !isMove(line)), moves };
}

/** @type {(engine: Engine, command: string, refused: Refusal) => Promise<string>} */
async function complaint(engine, command, refused) {
  if (refused.code === "refused") return "does not belong in a saved game.";
  if (!isMove(command) || ["syntax", "bad-value", "limit"].includes(refused.code))
    return "is damaged or cut off.";
  const view = parseView(await engine.send("state", { secret: true }));
  const word = command.slice(command.lastIndexOf(" ") + 1).toUpperCase();
  return `cannot be played. ${explainRefusal(refused, word, view)} The file may be damaged or cut off.`;
}
