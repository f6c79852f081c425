// Starts the page, and shows the game that the address names.

import { showAlert } from "./alert.js";
import { BoggleScreen } from "./boggle/screen.js";
import { byId } from "./dom.js";
import { ScrambleScreen } from "./scramble/screen.js";
import { startConsole } from "./wgi/console.js";
import { Engine, EngineGone } from "./wgi/engine.js";
import { parseOptions } from "./wgi/replies.js";

// An engine that ends abandons whatever awaited it, and its owner reports that once.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof EngineGone) event.preventDefault();
  else showAlert(event.reason.message);
});

async function askForOptions() {
  const retry = { label: "Try again", action: () => location.reload() };
  const engine = new Engine("hello", (reason) => showAlert(reason, retry));
  const options = parseOptions(await engine.send("wgi"));
  engine.close();
  return options;
}

function start(options) {
  const screens = { scramble: new ScrambleScreen(options), boggle: new BoggleScreen() };
  const route = () => {
    const current = location.hash === "#boggle" ? "boggle" : "scramble";
    for (const [name, screen] of Object.entries(screens)) {
      document.querySelector(`[href="#${name}"]`).ariaCurrent = name === current ? "page" : null;
      screen.setVisible(name === current);
    }
  };
  addEventListener("hashchange", route);
  route();
}

function showTraffic(shown) {
  byId("traffic").hidden = !shown;
  byId("traffic-toggle").ariaExpanded = shown;
}

byId("traffic-toggle").addEventListener("click", () => {
  showTraffic(byId("traffic").hidden);
  byId("traffic").scrollIntoView({ block: "nearest" });
});
showTraffic(matchMedia("(min-width: 1200px)").matches);
startConsole();
askForOptions().then(start);
