// Starts the page, and shows the game that the address names.

import { EngineGoneError } from "../../client/errors.js";
import { PAGES } from "../../games/pages.js";
import { showAlert } from "./alert.js";
import { allWithin, byId, html, setChildren, within } from "./dom.js";
import { ignoreStrayDoubleClicks } from "./input.js";
import { initial, materialsOf } from "./materials/setup.js";
import { recallFiles } from "./storage/files.js";
import { capitalized } from "./text.js";
import { startConsole } from "./wgi/console.js";
import { startEngine } from "./wgi/engine.js";

/** @import { Option } from "../../client/replies.js" */

/**
 * What each game's `page/screen.js` exports.
 * @typedef {{ show: (main: HTMLElement, query: URLSearchParams) => void, hide: () => void }} Shown
 * @typedef {{ createScreen: (options: Record<string, Option>) => Promise<Shown> }} Page
 */

// An engine that ends abandons whatever awaited it, and its owner reports that once.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof EngineGoneError) event.preventDefault();
  else showAlert(event.reason.message);
});

/** Learns the engine's options, and which tiles and words it starts with. */
async function greet() {
  const engine = startEngine("hello", (reason) => {
    byId("loading").textContent = `${capitalized(reason)} Reload the page to try again.`;
  });
  const { options } = await engine.identify();
  await engine.ask("newgame");
  Object.assign(initial, materialsOf(await engine.record()));
  engine.close();
  return options;
}

const names = Object.keys(PAGES);
const ready = Promise.all([greet(), recallFiles()]);
/** @type {Map<string, Promise<Shown>>} */
const screens = new Map();
/** @type {Shown | undefined} */
let shown;

async function route() {
  const { hash } = location;
  const [asked, query] = hash.slice(1).split(/\?(.*)/);
  const name = names.includes(asked) ? asked : names[0];
  if (!screens.has(name)) {
    const parts = Promise.all([PAGES[name](), ready]);
    screens.set(
      name,
      parts.then(([page, [options]]) => page.createScreen(options)),
    );
  }
  const screen = await screens.get(name);
  if (hash !== location.hash) return;
  for (const link of allWithin(document, "nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }
  // A link is followed once, so that a reload comes back to the game that it opened.
  if (query) history.replaceState(null, "", `#${name}`);
  if (shown !== screen) shown?.hide();
  shown = screen;
  shown?.show(within(document, "main"), new URLSearchParams(query));
}

setChildren(
  within(document, "nav"),
  names.map((name) => html("a", { href: `#${name}` }, capitalized(name))),
);
ignoreStrayDoubleClicks();
startConsole();
addEventListener("popstate", route);
route();
