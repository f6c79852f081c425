// Starts the page, and shows the game that the address names.

import { showAlert } from "./alert.js";
import { boggleScreen } from "./boggle/screen.js";
import { within } from "./dom.js";
import { ignoreStrayDoubleClicks } from "./input.js";
import { initial, materialsOf } from "./materials/setup.js";
import { scrambleScreen } from "./scramble/screen.js";
import { recallFiles } from "./storage/files.js";
import { startConsole } from "./wgi/console.js";
import { Engine, EngineGone } from "./wgi/engine.js";
import { parseOptions } from "./wgi/replies.js";

// An engine that ends abandons whatever awaited it, and its owner reports that once.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof EngineGone) event.preventDefault();
  else showAlert(event.reason.message);
});

/** Learns the engine's options, and which tiles and words it starts with. */
async function greet() {
  const engine = new Engine("hello", (reason) => showAlert(`${reason} Reload the page to try again.`));
  const options = parseOptions(await engine.send("wgi"));
  await engine.send("newgame scramble");
  Object.assign(initial, materialsOf((await engine.send("record")).lines("record")));
  engine.close();
  return options;
}

async function start() {
  const [options] = await Promise.all([greet(), recallFiles()]);
  const screens = { scramble: scrambleScreen(options), boggle: boggleScreen() };
  const route = () => {
    const current = location.hash === "#boggle" ? "boggle" : "scramble";
    for (const [name, screen] of Object.entries(screens)) {
      within(document, `[href="#${name}"]`).ariaCurrent = name === current ? "page" : null;
      screen.setVisible(name === current);
    }
    screens[current].table?.focus();
  };
  addEventListener("hashchange", route);
  route();
}

ignoreStrayDoubleClicks();
startConsole();
start();
