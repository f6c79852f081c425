// Building the page. Strings only ever become text nodes and attributes, never markup.

export const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child !== false && child !== undefined));
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function setGridSize(node, rows) {
  node.style.setProperty("--rows", rows.length);
  node.style.setProperty("--columns", rows[0].length);
}

/** Clicks on `data-do="name"` inside `root` call `actions[name]`. */
export function bindActions(root, actions) {
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-do]");
    if (button && button.ariaDisabled !== "true") actions[button.dataset.do]?.();
  });
}

/** Whether a key press is free for a game to use, and not a shortcut or meant for a text box. */
export function isGameKey(event) {
  const shortcut = event.metaKey || event.ctrlKey !== event.altKey; // both at once is AltGr
  return !shortcut && !event.target.matches("input:not([type=radio]), select");
}

/** `tone` is "good", "bad", "result" or nothing. `word` is set in the tiles' lettering. */
export function setStatus(node, { word, text, tone = "" }) {
  node.dataset.tone = tone;
  node.replaceChildren(...(word ? [html("b", {}, word), " "] : []), text);
}

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
