// The list of games: its filters, its pages, and unpacking a game. It follows viewer.js in one script.

const GAMES_A_PAGE = 20;
/** By the first player's half points. */
const RESULTS = ["0-1", "½-½", "1-0"];
const OUTCOMES = ["lost", "drawn", "won"];

/**
 * A game's number, its two players, the first's half points, the scores, any forfeit's reason, and its place.
 * @typedef {[number, number, number, number, number[], string | null, number]} Entry
 */

/** @param {Element} holder */
function unpack(holder) {
  const text = atob(holder.textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

/**
 * @param {{names: string[], rules: string, gamesAChunk: number}} about
 * @param {Entry[]} entries
 */
function listGames({ names, rules, gamesAChunk }, entries) {
  const chunks = document.querySelectorAll(".chunk");
  let listed = entries;
  let offset = 0;
  /** @type {Entry | undefined} */
  let chosen;

  /** @param {Entry} entry */
  async function choose(entry) {
    chosen = entry;
    drawList();
    const place = entry[6];
    const lines = (await unpack(chunks[Math.floor(place / gamesAChunk)])).split("\n");
    if (chosen === entry) showGame(JSON.parse(lines[place % gamesAChunk]), rules);
  }

  function drawList() {
    const rows = listed.slice(offset, offset + GAMES_A_PAGE).map((entry) => {
      const [number, first, second, halves, scores, reason] = entry;
      const row = element(
        "tr",
        "",
        element("td", "", element("button", "", `${number}`)),
        element("td", "text", names[first]),
        element("td", "text", names[second]),
        element("td", "", RESULTS[halves]),
        element("td", "", reason ?? scores.join("/")),
      );
      row.setAttribute("aria-current", `${entry === chosen}`);
      row.onclick = () => choose(entry).then(() => byId("viewer").focus({ preventScroll: true }));
      return row;
    });
    byId("game-list")
      .querySelector("tbody")
      ?.replaceChildren(...rows);
    const range = `${offset + 1} to ${offset + rows.length} of ${listed.length}`;
    byId("count").textContent = rows.length > 0 ? range : "No games";
    byId("earlier").toggleAttribute("disabled", offset === 0);
    byId("later").toggleAttribute("disabled", offset + GAMES_A_PAGE >= listed.length);
  }

  /** A result is from the side of the chosen engine, or else of the first player. */
  function applyFilters() {
    const [engine, opponent, outcome, wanted] = ["engine", "opponent", "outcome", "number"].map(
      (id) => /** @type {HTMLInputElement} */ (byId(id)).value,
    );
    /** @type {(filter: string, value: number) => boolean} */
    const allows = (filter, value) => filter === "" || Number(filter) === value;
    listed = entries.filter(([number, first, second, halves, , reason]) => {
      const isFirst = allows(engine, first) && allows(opponent, second);
      const isSecond = allows(engine, second) && allows(opponent, first);
      const ours = OUTCOMES[isFirst ? halves : 2 - halves];
      const hasOutcome = outcome === "" || outcome === ours || (outcome === "forfeit" && reason !== null);
      return (isFirst || isSecond) && hasOutcome && allows(wanted, number);
    });
    offset = 0;
    if (listed.length > 0) choose(listed[0]);
    else drawList();
  }

  /** @param {number} pages */
  function turn(pages) {
    offset += pages * GAMES_A_PAGE;
    drawList();
  }

  for (const id of ["engine", "opponent"])
    byId(id).append(...names.map((name, at) => new Option(name, `${at}`)));
  byId("filters").oninput = applyFilters;
  byId("filters").onsubmit = (event) => event.preventDefault();
  byId("earlier").onclick = () => turn(-1);
  byId("later").onclick = () => turn(1);
  applyFilters();
}

unpack(byId("index")).then((index) => {
  const [about, entries] = JSON.parse(index);
  listGames(about, entries);
});
