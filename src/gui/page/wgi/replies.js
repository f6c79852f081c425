// The engine's lines as values. Keys and lines that are not known here are skipped.

export class Reply {
  constructor(data, final) {
    this.data = data;
    this.final = final;
  }

  /** The data lines that start with the word `kind`, without that word. */
  lines(kind) {
    const prefix = `${kind} `;
    return this.data.filter((line) => line.startsWith(prefix)).map((l) => l.slice(prefix.length));
  }
}

function after(key, line) {
  const words = line.split(" ");
  return words.includes(key) ? words[words.indexOf(key) + 1] : undefined;
}

export const numberAfter = (key, line) => Number(after(key, line) ?? 0);

const firstWord = (line) => line.split(" ")[0];

/** A map from each option's name to its default and its choices. */
export function parseOptions(reply) {
  const entry = (line) => {
    const choices = [...line.matchAll(/ var (\S+)/g)].map((match) => match[1]);
    return [after("name", line), { default: after("default", line), choices }];
  };
  return new Map(reply.lines("option").map(entry));
}

/** The first Scramble move in a line. A pass has no `square`. */
export function parseMove(line) {
  const [text = "pass", square, direction, word] = line.match(/([A-Z]\d+) ([ad]) (\S+)/) ?? [];
  return { text, square, direction, word, points: numberAfter("points", line) };
}

export function parseInfo(line) {
  const [fields, pv = ""] = line.split(" pv ");
  return {
    rank: numberAfter("multipv", fields),
    move: parseMove(fields),
    spread: numberAfter("spread", fields) / 100,
    win: numberAfter("win", fields) / 1000,
    exact: after("exact", fields) === "yes",
    pv,
  };
}

/** A Scramble `state`. `winner` is undefined while the game is on, and 0 for a draw. */
export function parseView(reply) {
  const [rules] = reply.lines("rules");
  const [position] = reply.lines("position");
  const [gameover] = reply.lines("gameover");
  const parts = (key) => after(key, position).split("/");
  return {
    rules,
    position: `position ${position}`,
    wraps: after("wrap", rules) === "on",
    scoresValues: after("scoring", rules) === "values",
    board: parts("board").map((row) => [...row]),
    racks: parts("racks").map((rack) => (rack === "-" ? [] : [...rack])),
    scores: parts("scores").map(Number),
    turn: numberAfter("turn", position),
    passes: numberAfter("passes", position),
    bag: Number(firstWord(reply.lines("bag")[0])),
    over: gameover !== undefined,
    winner: gameover && (numberAfter("winner", gameover) || 0),
  };
}

/** A map from each letter, in alphabet order, to its value and how many are unseen. */
export function parseTiles(reply) {
  const entry = (line) => [
    firstWord(line),
    { value: numberAfter("value", line), unseen: numberAfter("unseen", line) },
  ];
  return new Map(reply.lines("tile").map(entry));
}

/** Cells as `{ row, column }`, counted from 0. */
export function parsePath(line) {
  const cells = [...line.matchAll(/<(\d+),(\d+)>/g)];
  return cells.map(([, row, column]) => ({ row: row - 1, column: column - 1 }));
}

export const writePath = (path) => path.map((c) => `<${c.row + 1},${c.column + 1}>`).join(" ");

export function parseWord(line) {
  return { word: firstWord(line), points: numberAfter("points", line), path: parsePath(line) };
}

/** Rows of what each cell spells, which for a blocked cell is nothing. */
export function parseTray(line) {
  const spelling = (cell) => ({ Q: "QU", ".": "" })[cell] ?? cell.replace(/[[\]]/g, "");
  const rows = after("tray", line).split("/").filter(Boolean);
  return rows.map((row) => row.match(/\[.*?\]|./gu).map(spelling));
}
