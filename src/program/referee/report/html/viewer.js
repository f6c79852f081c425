// Stepping through one game. Names and messages reach the page only as text nodes.

/**
 * A line of the match file.
 * @typedef {object} Game
 * @property {number} game
 * @property {string[]} players
 * @property {string} result
 * @property {number[]} scores
 * @property {{player: number, reason: string, detail: string}} [forfeit]
 * @property {string[]} moves
 * @property {number[]} times_us
 * @property {number[]} [points]
 * @property {string} [opening]
 * @property {string} [tray]
 * @property {string[][]} [words]
 */

/**
 * The game after some of its moves.
 * @typedef {object} Frame
 * @property {string[][]} cells
 * @property {number[][]} fresh The row and column of each cell that the move used.
 * @property {string} move
 * @property {string} remark
 * @property {number[]} scores
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(string | Node)} children
 */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * A tile of several letters is written in brackets.
 * @param {string} text
 */
const tilesOf = (text) => [...text.matchAll(/\[([^\]]*)\]|(.)/gu)].map((tile) => tile[1] ?? tile[2]);

/**
 * @param {string} line
 * @param {string} key
 */
const valueAfter = (line, key) => line.match(new RegExp(`\\b${key} (\\S+)`))?.[1];

/**
 * @param {Game} game
 * @param {string} rules
 * @returns {Frame[]}
 */
function scrambleFrames(game, rules) {
  const [rows, columns] = (rules.match(/\bsize (\d\d?)x(\d\d?)/) ?? [0, 10, 10]).slice(1).map(Number);
  const opening = game.opening ?? "";
  const start = valueAfter(opening, "board")?.split("/").map(tilesOf);
  let cells = Array.from({ length: rows }, (_, row) => start?.[row] ?? Array(columns).fill("."));
  let scores = (valueAfter(opening, "scores") ?? "0/0").split("/").map(Number);
  const firstMover = Number(valueAfter(opening, "turn") ?? 1) - 1;
  /** @type {Frame[]} */
  const frames = [{ cells, scores, fresh: [], move: "", remark: "Start" }];
  for (const [index, move] of game.moves.entries()) {
    const [, letter, number, direction, word = ""] = move.match(/^([A-Z])([1-9]\d*) ([ad]) (\S+)$/) ?? [];
    const seat = (firstMover + index) % 2;
    cells = cells.map((row) => [...row]);
    const fresh = tilesOf(word).map((tile, step) => {
      const row = (letter.charCodeAt(0) - "A".charCodeAt(0) + (direction === "d" ? step : 0)) % rows;
      const column = (Number(number) - 1 + (direction === "a" ? step : 0)) % columns;
      cells[row][column] = tile;
      return [row, column];
    });
    const points = game.points?.[index] ?? fresh.length;
    scores = scores.with(seat, scores[seat] + points);
    const remark = `${game.players[seat]}: ${move}, in ${game.times_us[index] / 1000} ms`;
    frames.push({ cells, scores, fresh, move, remark });
  }
  // A file from release 0.1.0 lacks the points of moves that scored by their tiles' values.
  return String(scores) === String(game.scores) ? frames : frames.map((frame) => ({ ...frame, scores: [] }));
}

/**
 * The cells that spell a word, as rows and columns; none if they are not found.
 * @param {string[][]} cells
 * @param {string} word
 * @param {boolean} wraps
 */
function trace(cells, word, wraps) {
  /** @type {(a: number, b: number, size: number) => boolean} */
  const near = (a, b, size) => Math.abs(a - b) <= 1 || (wraps && Math.abs(a - b) === size - 1);
  const all = cells.flatMap((tiles, row) => tiles.map((_, column) => [row, column]));
  let steps = 100_000;
  /** @type {(rest: string, path: number[][]) => number[][] | undefined} */
  const extend = (rest, path) => {
    if (rest === "") return path;
    const last = path.at(-1);
    for (const cell of all) {
      const [row, column] = cell;
      if (last && !(near(row, last[0], cells.length) && near(column, last[1], cells[0].length))) continue;
      const face = cells[row][column] === "?" ? [...rest][0] : cells[row][column];
      if (path.includes(cell) || !rest.startsWith(face) || steps-- < 0) continue;
      const whole = extend(rest.slice(face.length), [...path, cell]);
      if (whole) return whole;
    }
  };
  return extend(word.replace(/[[\]]/g, ""), []) ?? [];
}

/**
 * @param {Game} game
 * @param {string} rules
 * @returns {Frame[]}
 */
function boggleFrames({ tray = "", words = [], points = [], players, forfeit }, rules) {
  const hasQu = words.flat().every((word) => !/Q(?!U)/.test(word)) || tray.includes("[Q]");
  const rows = (hasQu ? tray.replace(/\[[^\]]*\]|Q/g, (face) => (face === "Q" ? "[QU]" : face)) : tray).split(
    "/",
  );
  const cells = rows.filter((row) => row !== "").map(tilesOf);
  const found = words.map((list) => new Set(list));
  let scores = [0, 0];
  /** @type {Frame[]} */
  const frames = [{ cells, scores, fresh: [], move: "", remark: "Start" }];
  for (const [seat, list] of words.entries()) {
    for (const word of list) {
      // Words cancel at the end of a round, which a forfeited one never reaches.
      const cancels = !forfeit && found[1 - seat].has(word) && valueAfter(rules, "cancel") !== "off";
      const worth = cancels ? 0 : points[frames.length - 1];
      scores = scores.with(seat, scores[seat] + worth);
      frames.push({
        cells,
        scores,
        get fresh() {
          return trace(cells, word, valueAfter(rules, "wrap") === "on");
        },
        move: `${word} (${seat + 1})`,
        remark: `${players[seat]}: ${word}, ${cancels ? "which both found" : `worth ${worth}`}`,
      });
    }
  }
  return frames;
}

/** @param {Frame} frame */
function drawBoard({ cells, fresh }) {
  const squares = [element("div", "label"), ...cells[0].map((_, at) => element("div", "label", `${at + 1}`))];
  for (const [row, tiles] of cells.entries()) {
    squares.push(element("div", "label", String.fromCharCode("A".charCodeAt(0) + row)));
    for (const [column, tile] of tiles.entries()) {
      const isFresh = fresh.some(([r, c]) => r === row && c === column);
      squares.push(tile === "." ? element("div", "") : element("div", isFresh ? "tile fresh" : "tile", tile));
    }
  }
  byId("board").style.setProperty("--columns", `${cells[0].length + 1}`);
  byId("board").replaceChildren(...squares);
}

/**
 * @param {Game} game
 * @param {string} rules
 */
// biome-ignore lint/correctness/noUnusedVariables: games.js calls it
function showGame(game, rules) {
  const frames = game.tray ? boggleFrames(game, rules) : scrambleFrames(game, rules);
  const last = frames.length - 1;
  const ending = game.forfeit
    ? `${game.players[game.forfeit.player - 1]} forfeits (${game.forfeit.reason}): ${game.forfeit.detail}`
    : `The game ends ${game.result}.`;
  let current = 0;
  const items = frames.slice(1).map((frame, index) => {
    const button = element("button", "", frame.move);
    button.onclick = () => goTo(index + 1);
    return element("li", "", button);
  });

  /** @param {number} wanted */
  function goTo(wanted) {
    current = Math.min(Math.max(wanted, 0), last);
    const frame = frames[current];
    drawBoard(frame);
    const scores = frame.scores.length > 0 ? ` Score ${frame.scores.join("/")}.` : "";
    byId("status").textContent = `${frame.remark}.${scores}${current === last ? ` ${ending}` : ""}`;
    for (const [index, item] of items.entries())
      item.setAttribute("aria-current", `${index + 1 === current}`);
  }

  byId("heading").textContent = `Game ${game.game}: ${game.players.join(" v ")}, ${game.scores.join("/")}`;
  byId("moves").replaceChildren(...items);
  byId("first").onclick = () => goTo(0);
  byId("back").onclick = () => goTo(current - 1);
  byId("forward").onclick = () => goTo(current + 1);
  byId("last").onclick = () => goTo(last);
  byId("viewer").onkeydown = (event) => {
    const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    goTo(wanted);
  };
  byId("viewer").hidden = false;
  goTo(0);
}
