// The protocol pane: each command with its reply, and long replies folded.

import { byId, html, plural } from "../dom.js";

const MOST_COMMANDS = 200;
const LINES_BEFORE_FOLD = 4;
const LINES_PER_UNFOLD = 200;
const SECRETS = /\b(seed(?!\s+random)|bag|racks)\s+\S+/gi;

const list = byId("traffic-lines");
let following = true;
let frame;

function follow() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => following && (list.scrollTop = list.scrollHeight));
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

/**
 * Shows a command, and returns the means to show its reply. `secret` masks what would give tiles
 * away, and `spoiler` keeps the data lines folded until someone asks for them.
 */
export function logCommand(engineName, command, { secret, spoiler } = {}) {
  const line = (kind, text) =>
    html("div", { class: kind }, secret ? text.replace(SECRETS, "$1 •••") : text);
  const folded = [];
  const data = html("div");
  const more = html("button", { class: "more", hidden: true, onclick: unfold });
  const sent = line("sent", command);
  const entry = html("li", {}, html("small", {}, engineName), sent, data, more);

  function labelFold() {
    more.hidden = folded.length === 0;
    more.textContent = `… ${plural(folded.length, data.firstChild ? "more line" : "line")}`;
  }

  function unfold() {
    data.append(...folded.splice(0, LINES_PER_UNFOLD).map((text) => line("data", text)));
    labelFold();
  }

  list.append(entry);
  if (list.children.length > MOST_COMMANDS) {
    list.firstElementChild.remove();
    lastTop = 0;
  }
  follow();
  return {
    addData(text) {
      if (spoiler || data.children.length >= LINES_BEFORE_FOLD) return folded.push(text);
      data.append(line("data", text));
      follow();
    },
    addFinal(text) {
      labelFold();
      entry.append(line(text.startsWith("error") ? "final error" : "final", text));
      follow();
    },
  };
}
