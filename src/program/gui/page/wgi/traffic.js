// The protocol pane: each command with its reply, and long replies folded.

import { byId, html } from "../dom.js";
import { plural } from "../text.js";

/**
 * What the pane keeps back of one engine's traffic.
 * @typedef {object} Discretion
 * @property {boolean} [secret] masks what would give tiles or a hidden word away
 * @property {RegExp} [spoilers] commands whose data lines stay folded until someone asks for them
 * @property {RegExp} [probes] commands for a word half typed: a refusal is expected, and only the latest shows
 */

/** @typedef {{ addData: (line: string) => void, addFinal: (line: string) => void }} Log */

const MOST_COMMANDS = 200;
const LINES_BEFORE_FOLD = 4;
const LINES_PER_UNFOLD = 200;
const SECRETS = /\b(seed(?!\s+random)|bag(?!\s+\d)|racks?|contains|exchange|cgp\s+\S+)\s+\S+/gi;

const list = byId("traffic-lines");
let following = true;
let frame = 0;

function follow() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    if (following) list.scrollTop = list.scrollHeight;
  });
}

// Only scrolling up lets go of the end: a scroll event may come after more lines have.
let lastTop = 0;
list.addEventListener("scroll", () => {
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  following = atEnd || (following && list.scrollTop >= lastTop);
  lastTop = list.scrollTop;
});
new ResizeObserver(follow).observe(list);

export function followTraffic() {
  following = true;
}

/** @param {HTMLElement} entry */
function append(entry) {
  const last = list.lastElementChild;
  if (entry.matches(".probe") && last?.matches(".probe")) last.remove();
  list.append(entry);
  if (list.children.length > MOST_COMMANDS) {
    list.firstElementChild?.remove();
    lastTop = 0;
  }
  follow();
}

/**
 * Shows a command, and returns the means to show its reply.
 * @param {string} engineName
 * @param {string} command
 * @param {Discretion} discretion
 * @returns {Log}
 */
export function logCommand(engineName, command, { secret, spoilers, probes }) {
  const [spoiler, probe] = [spoilers?.test(command), probes?.test(command)];
  /** @type {(kind: string, text: string) => HTMLElement} */
  const line = (kind, text) => html("div", { class: kind }, secret ? text.replace(SECRETS, "$1 •••") : text);
  /** @type {string[]} */
  const folded = [];
  const [data, report] = [html("div"), html("div")];
  const more = html("button", { class: "more", hidden: true, onclick: unfold });
  const parts = [html("small", {}, engineName), line("sent", command), data, more, report];
  const entry = html("li", { class: probe && "probe" }, parts);

  function labelFold() {
    more.hidden = folded.length === 0;
    more.textContent = `… ${plural(folded.length, data.firstChild ? "more line" : "line")}`;
  }

  function unfold() {
    data.append(...folded.splice(0, LINES_PER_UNFOLD).map((text) => line("data", text)));
    labelFold();
  }

  /**
   * A search's newest report stays in view, and the earlier ones are folded.
   * @param {string} text
   */
  function addInfo(text) {
    if (!/^info multipv (?!1 )/.test(text)) {
      folded.push(...[...report.children].map((earlier) => earlier.textContent));
      report.replaceChildren();
      labelFold();
    }
    report.append(line("data", text));
  }

  append(entry);
  return {
    addData(text) {
      if (spoiler) folded.push(text);
      else if (text.startsWith("info ")) addInfo(text);
      else if (/^text\b/.test(text)) data.append(line("data verbatim", text));
      else if (data.children.length < LINES_BEFORE_FOLD) data.append(line("data", text));
      else folded.push(text);
      follow();
    },
    addFinal(text) {
      labelFold();
      entry.append(line(text.startsWith("error") && !probe ? "final error" : "final", text));
      follow();
    },
  };
}
