// The parts of the form that the games of racks share: who plays, and the clock.

import { html, within } from "../dom.js";
import { chosenMaterials } from "../materials/chooser.js";
import { settingsOf } from "../materials/setup.js";
import { capitalized } from "../text.js";
import { HUMAN } from "./record.js";
import { LEVELS } from "./wording.js";

/** @import { Option } from "../../../client/replies.js" */
/** @import { Form } from "../form.js" */
/** @import { Saved } from "./record.js" */

const FRIENDLY_LEVEL = "club";

/** @type {(root: HTMLElement, levels: Pick<Option, "choices" | "default">) => void} */
export function offerLevels(root, { choices, default: usual }) {
  const order = Object.keys(LEVELS);
  const weakestFirst = choices.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
  /** @type {(name: string, chosen: string) => HTMLElement[]} */
  const radios = (name, chosen) =>
    weakestFirst.map((value) =>
      html(
        "label",
        {},
        html("input", { type: "radio", name, value, checked: value === chosen }),
        capitalized(value),
      ),
    );
  within(root, "#levels").append(
    ...radios("level", choices.includes(FRIENDLY_LEVEL) ? FRIENDLY_LEVEL : usual),
  );
  within(root, "#rivals").append(...radios("rival", usual));
}

/** @param {Form} form */
export function describeLevel(form) {
  const forFriends = "Take turns at this device. The racks are hidden between turns.";
  const note = form.text("mode") === "friends" ? forFriends : LEVELS[form.text("level")];
  within(form.root, "#level-note").textContent = note ?? "";
}

/** @param {Form} form */
export function readSeats(form) {
  const [level, mode] = [form.text("level"), form.text("mode")];
  if (mode === "friends") return Array.from({ length: Number(form.text("players") || 2) }, () => HUMAN);
  if (mode === "watch") return [level, form.text("rival")];
  return mode === "first" ? [HUMAN, level] : [level, HUMAN];
}

/**
 * @param {Form} form
 * @param {string} newgame the command
 * @returns {Saved}
 */
export function newGame(form, newgame, materials = chosenMaterials()) {
  const [seats, limit] = [readSeats(form), 60 * Number(form.text("minutes"))];
  const clocks = limit ? seats.map(() => ({ limit, elapsed: 0 })) : [];
  return { seats, clocks, commands: [...settingsOf(materials), newgame] };
}
