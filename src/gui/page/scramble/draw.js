// Draws a table: the seats, the board, the rack, the status line and the buttons.

import { byId, capitalized, html, plural, setStatus } from "../dom.js";
import { drawCandidates, drawChart } from "./analysis.js";
import { drawMoves, drawUnseen } from "./panels.js";
import { ARROWS } from "./squares.js";

const chosenPanel = () => byId("panel-tabs").querySelector(":checked").value;

export const analysisInView = () => chosenPanel() === "analysis";

export function drawTable(table) {
  const { game, draft, tiles, verdict } = table;
  const valueOf = (letter) => (game.view.scoresValues && tiles.get(letter)?.value) || "";
  for (const panel of document.querySelectorAll("[data-panel]")) {
    panel.hidden = panel.dataset.panel !== chosenPanel();
  }
  byId("seats").replaceChildren(seat(game, 1), seat(game, 2));
  byId("rules").textContent = game.view.rules;
  table.board.draw(game, draft, verdict?.tone, valueOf);
  setStatus(byId("scramble-status"), status(table));
  drawRack(table, valueOf);
  drawButtons(table);
  drawMoves(game);
  drawUnseen(game, tiles);
  drawAnalysis(table);
}

export function drawAnalysis(table) {
  drawChart(table.game, table.analyst);
  drawCandidates(table);
}

function seat(game, player) {
  const { view } = game;
  const leading = view.over ? view.winner === player : view.turn === player;
  const tile = (letter) => html("i", {}, letter.replace("?", ""));
  return html(
    "div",
    { class: "card seat", "data-player": player, "aria-current": leading && "true" },
    html("span", {}, game.name(player)),
    html("b", {}, view.scores[player - 1]),
    html("div", { class: "small-rack" }, view.racks[player - 1].map(tile)),
  );
}

function drawRack(table, valueOf) {
  const { game, draft } = table;
  const tile = (letter, slot) =>
    html(
      "button",
      {
        class: "tile",
        "data-value": valueOf(letter),
        "aria-pressed": String(draft?.usesSlot(slot) ?? false),
        "aria-disabled": String(!draft),
        onclick: () => table.edit((current) => current.toggleSlot(slot)),
      },
      letter,
    );
  const letters = draft?.rack ?? game.view.racks[game.human - 1] ?? [];
  byId("rack").hidden = !game.human;
  byId("rack").replaceChildren(...letters.map(tile));
}

function drawButtons({ game, draft, verdict, paused }) {
  const phase = game.view.over ? "over" : game.human ? "play" : "watch";
  const drafting = draft?.tiles.length > 0;
  const enabled = {
    undo: game.canUndo,
    pass: draft,
    hint: draft,
    shuffle: draft,
    turn: draft,
    erase: drafting,
    play: drafting && verdict?.tone === "good",
  };
  for (const button of byId("scramble-table").querySelectorAll(".actions button")) {
    const { do: action, when = phase } = button.dataset;
    button.hidden = when !== phase;
    button.ariaDisabled = action in enabled && !enabled[action];
  }
  byId("direction").textContent = draft?.direction === "d" ? "Down" : "Across";
  byId("direction").dataset.arrow = ARROWS[draft?.direction ?? "a"];
  byId("pause").textContent = paused ? "Resume" : "Pause";
}

function status({ game, draft, verdict, paused }) {
  const { view } = game;
  if (view.over) return { text: result(game), tone: "result" };
  if (verdict) return { ...verdict, text: verdict.word ? verdict.text : capitalized(verdict.text) };
  if (paused) return { text: `${lastMove(game)} Paused.` };
  if (!draft) return { text: `${lastMove(game)} ${game.name(view.turn)} is thinking…` };
  if (draft.starts.size === 0) return { text: `${lastMove(game)} No word fits, so you must pass.` };
  if (view.passes > 0) return { text: `${lastMove(game)} If you pass too, the game ends.` };
  return {
    text: game.plies.length ? `${lastMove(game)} Your turn.` : "Type a word, or pick its tiles.",
  };
}

function lastMove(game) {
  const { player, move } = game.plies.at(-1) ?? {};
  if (!move) return "";
  const action = move.square ? `played ${move.word} for ${move.points}` : "passed";
  return `${game.name(player)} ${action}.`;
}

function result(game) {
  const { winner, scores } = game.view;
  if (winner === 0) return `A draw, at ${plural(scores[0], "point")} each`;
  const verb = winner === game.human ? "win" : "wins";
  return `${game.name(winner)} ${verb}, ${Math.max(...scores)} to ${Math.min(...scores)}`;
}
