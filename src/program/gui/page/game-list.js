// A lobby's list of unfinished and recent games.

import { html, setChildren, within } from "./dom.js";
import { forgetGame, storedGames } from "./storage/games.js";

/** @import { Entry } from "./storage/games.js" */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {HTMLElement} root
 * @param {string} game
 * @param {(entry: Entry) => void} onOpen
 */
export function drawGameList(root, game, onOpen) {
  /** @param {Entry} entry */
  const row = (entry) => {
    const remove = () => {
      if (!confirm(`Remove this game for good?\n${entry.title}: ${entry.result}`)) return;
      forgetGame(entry);
      drawGameList(root, game, onOpen);
    };
    const details = html("small", {}, `${entry.result} · ${DATE.format(entry.time)}`);
    return html(
      "li",
      {},
      html("p", {}, html("b", {}, entry.title), details),
      html(
        "button",
        { onclick: () => onOpen(entry) },
        entry.progress === "finished" ? "Look back" : "Continue",
      ),
      html("button", { class: "quiet", "aria-label": "Remove", onclick: remove }, "×"),
    );
  };
  const all = storedGames(game);
  const listed = ["unfinished", "finished"].flatMap((kind) =>
    all.filter(({ progress }) => progress === kind),
  );
  root.hidden = listed.length === 0;
  setChildren(within(root, "ul"), listed.map(row));
}
