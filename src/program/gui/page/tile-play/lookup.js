// Looking a word up in the game's own list: its definitions, hooks and anagrams.

import { html, setChildren, within } from "../dom.js";
import { capitalized, plural, unbracketed } from "../text.js";
import { isRefusal, refusal } from "../wgi/engine.js";

/** @import { Game } from "./game.js" */

const MOST_SHOWN = 200;

/** @type {(title: string, words: string[]) => HTMLElement} */
const group = (title, words) =>
  html(
    "section",
    {},
    html(
      "h3",
      {},
      title,
      html("span", {}, words.length > MOST_SHOWN ? `the first ${MOST_SHOWN}` : plural(words.length, "word")),
    ),
    html("p", { class: "found-words" }, unbracketed(words.slice(0, MOST_SHOWN).join(" "))),
  );

/** @type {(game: Game, text: string) => Promise<HTMLElement[]>} */
async function describe({ engine, alphabet }, text) {
  const word = [...text].map((key) => alphabet.typed(key) || key).join("");
  const limit = MOST_SHOWN + 1;
  const anagram = alphabet.write(alphabet.split(word));
  const anagrams = (await engine.words({ anagram, limit })).filter((it) => it !== anagram);
  if (word.includes("?")) return [group("Anagrams", anagrams)];

  const [isWord, definitions, hooked] = await Promise.all([
    engine.check(word),
    engine.define(word),
    engine.words({ hooks: word }),
  ]);
  const plain = unbracketed(word);
  return [
    html(
      "p",
      { "data-tone": isWord ? "good" : "bad" },
      html("b", {}, plain),
      ` is ${isWord ? "" : "not "}in the word list.`,
    ),
    ...definitions.map((definition) => html("p", { class: "definition" }, definition)),
    group(
      "Front hooks",
      hooked.filter((it) => unbracketed(it).endsWith(plain)),
    ),
    group(
      "Back hooks",
      hooked.filter((it) => unbracketed(it).startsWith(plain)),
    ),
    group("Anagrams", anagrams),
  ];
}

/**
 * @param {HTMLElement} panel
 * @param {() => Game | undefined} getGame
 */
export function allowLookup(panel, getGame) {
  const input = /** @type {HTMLInputElement} */ (within(panel, "input"));
  const typed = () => input.value.normalize().replace(/\s/g, "");
  input.addEventListener("input", async () => {
    const [game, text] = [getGame(), typed()];
    const found = game && text ? await describe(game, text).catch(refusal) : [];
    if (text !== typed()) return;
    setChildren(
      within(panel, ".results"),
      isRefusal(found) ? html("p", {}, `${capitalized(found.message)}.`) : found,
    );
  });
}
