// The protocol pane's controls. Commands typed there go to a spare engine, so they cannot upset a game.

import { showAlert } from "../alert.js";
import { byId, inputById } from "../dom.js";
import { lasting } from "../storage/values.js";
import { startEngine } from "./engine.js";
import { followTraffic } from "./traffic.js";

/** @import { Engine } from "./engine.js" */

const MOST_REMEMBERED = 100;

/** @param {boolean} shown */
function showPane(shown) {
  byId("traffic").hidden = !shown;
  byId("traffic-toggle").ariaExpanded = String(shown);
  lasting.set("protocol", shown);
}

/**
 * Lets the up and down arrows recall earlier commands, and returns the means to add one.
 * @param {HTMLInputElement} input
 * @returns {(line: string) => void}
 */
function keepHistory(input) {
  /** @type {string[]} */
  let history = lasting.get("commands") ?? [];
  // The last of these is the line being typed.
  let lines = [...history, ""];
  let at = history.length;
  input.addEventListener("keydown", (event) => {
    const next = at + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0);
    if (next === at || lines[next] === undefined) return;
    event.preventDefault();
    lines[at] = input.value;
    at = next;
    input.value = lines[at];
  });
  return (line) => {
    history = [...history.filter((earlier) => earlier !== line), line].slice(-MOST_REMEMBERED);
    [lines, at] = [[...history, ""], history.length];
    lasting.set("commands", history);
  };
}

export function startConsole() {
  const input = inputById("console-line");
  const remember = keepHistory(input);
  /** @type {Engine | undefined} */
  let engine;
  /** @param {string} reason */
  const onDeath = (reason) => {
    engine = undefined;
    showAlert(`${reason} Your next command starts another.`);
  };
  byId("console").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input.value.trim();
    if (!line || line.startsWith("#")) return;
    input.value = "";
    remember(line);
    engine ??= startEngine("you", onDeath);
    engine.stop();
    followTraffic();
    engine.send(line);
  });

  byId("traffic-toggle").addEventListener("click", () => {
    showPane(Boolean(byId("traffic").hidden));
    byId("traffic").scrollIntoView({ block: "nearest" });
  });
  showPane(lasting.get("protocol") ?? false);
}
