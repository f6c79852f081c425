// Taking a fresh engine through a saved game, and saying where a damaged one goes wrong.

import { isMaterial, materialsOf, setUp } from "../materials/setup.js";
import { capitalized, quoted } from "../text.js";
import { isRefusal, Refusal, refusal } from "../wgi/engine.js";
import { isAnnotation, isMove } from "./moves.js";
import { explainRefusal } from "./wording.js";

/** @import { CommandError } from "../../../client/errors.js" */
/** @import { Engine } from "../wgi/engine.js" */
/** @import { Saved } from "./record.js" */
/** @import { Variant } from "./variant.js" */

/**
 * Leaves the engine at the game's start. Gives its own record, which has the seed that was picked
 * and each move in its usual form.
 * @param {Variant} variant
 * @param {Engine} engine
 * @param {Saved} saved
 */
export async function replay(variant, engine, { commands, lineNumbers }) {
  await setUp(engine, materialsOf(commands));
  for (const [index, command] of commands.entries()) {
    if (isMaterial(command)) continue;
    const outcome = await engine.ask(command).catch(refusal);
    if (!isRefusal(outcome)) continue;
    if (!lineNumbers) throw outcome;
    const place = `line ${lineNumbers[index]}, ${quoted(command)},`;
    throw new Refusal(`${place} ${await complaint(variant, engine, command, outcome)}`);
  }
  const record = await engine.record();
  const isLater = (/** @type {string} */ command) => isMove(command) || isAnnotation(command);
  const [opening, later] = [record.filter((line) => !isLater(line)), record.filter(isLater)];
  if (!opening.some((line) => line.startsWith(`newgame ${variant.name} `))) throw notThisGame(variant);
  for (const command of later.length > 0 ? opening : []) if (!isMaterial(command)) await engine.ask(command);
  return { opening, later };
}

/** @param {Variant} variant */
const notThisGame = ({ name }) => new Refusal(`it is not a game of ${capitalized(name)}.`);

/** @type {(variant: Variant, engine: Engine, command: string, refused: CommandError) => Promise<string>} */
async function complaint(variant, engine, command, refused) {
  if (refused.code === "refused") return "does not belong in a saved game.";
  const record = await engine.record().catch(refusal);
  const game = isRefusal(record) ? undefined : record.find((line) => line.startsWith("newgame "));
  if (game && !game.startsWith(`newgame ${variant.name} `)) throw notThisGame(variant);
  if (!game || !isMove(command) || ["syntax", "bad-value", "limit"].includes(refused.code))
    return "is damaged or cut off.";
  const view = await variant.askView(engine, undefined);
  const word = command.slice(command.lastIndexOf(" ") + 1).toUpperCase();
  return `cannot be played. ${explainRefusal(variant, refused, word, view)} The file may be damaged or cut off.`;
}
