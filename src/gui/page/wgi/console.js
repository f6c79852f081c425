// Commands typed in the protocol pane. They go to a spare engine, so they cannot upset a game.

import { showAlert } from "../alert.js";
import { byId } from "../dom.js";
import { Engine, refusal } from "./engine.js";
import { followTraffic } from "./traffic.js";

export function startConsole() {
  const input = byId("console-line");
  let engine = null;
  const onDeath = (reason) => {
    engine = null;
    showAlert(`${reason} Your next command starts another.`);
  };
  byId("console").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input.value.trim();
    if (!line) return;
    input.value = "";
    engine ??= new Engine("you", onDeath);
    engine.stop();
    followTraffic();
    engine.send(line).catch(refusal);
  });
}
