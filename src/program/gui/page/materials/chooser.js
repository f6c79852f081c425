// The Language part of a lobby: which tiles, words and dice the next game has.

import { linesOf, numberAfter } from "../../../client/replies.js";
import { showAlert } from "../alert.js";
import { allWithin, html, setChildren, within } from "../dom.js";
import { keepFile, openedFiles } from "../storage/files.js";
import { lasting } from "../storage/values.js";
import { capitalized, plural } from "../text.js";
import { isRefusal, Refusal, refusal, startEngine } from "../wgi/engine.js";
import { BUILT_IN, describeMaterials, ENGLISH, fileName, isBuiltIn, label, NOUNS } from "./names.js";
import { initial, setUp, useFile } from "./setup.js";
import { underOwnName } from "./versions.js";

/** @import { OpenedFile } from "../storage/files.js" */
/** @import { Materials, OptionName } from "./names.js" */

const LARGEST_FILE_MIB = 256;

/**
 * The tiles last chosen, and for each tile set the words and dice last used with it.
 * @type {{ Tiles: string, byTiles: Record<string, Partial<Materials>> } | undefined}
 */
let choices;

// Each command line has choices of its own, so that a new flag is not overruled by an old choice.
const storageKey = () => `materials.${initial.Tiles}.${initial.Lexicon}`;

function currentChoices() {
  choices ??= lasting.get(storageKey());
  choices ??= { Tiles: initial.Tiles, byTiles: {} };
  return choices;
}

/** @type {(option: OptionName) => string[]} */
function offered(option) {
  const opened = openedFiles(option).map((file) => file.name);
  return [...new Set([initial[option] ?? "", ...BUILT_IN[option], ...opened])];
}

/** @returns {Materials} */
export function chosenMaterials() {
  const { Tiles, byTiles } = currentChoices();
  /** @type {(option: OptionName, value?: string) => string} */
  const usable = (option, value = "") => (offered(option).includes(value) ? value : offered(option)[0]);
  const { Lexicon, Dice } = byTiles[Tiles] ?? {};
  return { Tiles: usable("Tiles", Tiles), Lexicon: usable("Lexicon", Lexicon), Dice: usable("Dice", Dice) };
}

/**
 * The words and dice that were opened since a game last began. They go along to whichever tiles are chosen.
 * @type {Partial<Materials>}
 */
let justOpened = {};

/** @type {(option: OptionName, value: string, isOpened?: boolean) => void} */
function choose(option, value, isOpened = false) {
  const current = currentChoices();
  if (option === "Tiles") current.Tiles = value;
  else if (isOpened) justOpened[option] = value;
  else delete justOpened[option];
  const chosen = option === "Tiles" ? justOpened : { [option]: value };
  current.byTiles[current.Tiles] = { ...current.byTiles[current.Tiles], ...chosen };
  lasting.set(storageKey(), current);
}

export class Chooser {
  #root;
  #options;

  /**
   * @param {HTMLElement} root a `<details>`, with a summary, a place for the fields, and a note
   * @param {OptionName[]} options
   */
  constructor(root, options) {
    this.#root = root;
    this.#options = options;
    setChildren(
      within(root, ".sources"),
      options.map((option) => this.#field(option)),
    );
    root.closest("form")?.addEventListener("submit", () => {
      justOpened = {};
    });
    this.draw();
  }

  draw() {
    const materials = chosenMaterials();
    allWithin(this.#root, "select").forEach((select, index) => {
      const option = this.#options[index];
      const choice = (/** @type {string} */ value) =>
        html(
          "option",
          { value, selected: value === materials[option] },
          value ? label(option, value) : "Usual",
        );
      setChildren(select, offered(option).map(choice));
    });
    const { Tiles, Lexicon, Dice } = materials;
    const shown = { Tiles, Lexicon, Dice: this.#options.includes("Dice") ? Dice : undefined };
    within(this.#root, "summary small").textContent = describeMaterials(shown);
    const lacksWords = Lexicon === ENGLISH && !Tiles.startsWith(ENGLISH) && isBuiltIn("Tiles", Tiles);
    this.#say(
      lacksWords ? `Only English words are built in. Open a word list in ${label("Tiles", Tiles)}.` : "",
    );
  }

  /** @param {OptionName} option */
  #field(option) {
    const noun = NOUNS[option];
    const select = /** @type {HTMLSelectElement} */ (html("select"));
    select.onchange = () => {
      choose(option, select.value);
      this.draw();
    };
    const attributes = { type: "file", hidden: true, multiple: option === "Lexicon", "data-option": option };
    const picker = /** @type {HTMLInputElement} */ (html("input", attributes));
    picker.onchange = () => {
      const files = [...(picker.files ?? [])];
      picker.value = "";
      if (files.length > 0) this.#open(option, files);
    };
    const open = { type: "button", "aria-label": `Open a ${noun}`, onclick: () => picker.click() };
    return html(
      "div",
      {},
      html("label", {}, capitalized(noun), select),
      html("button", open, "Open…"),
      picker,
    );
  }

  /**
   * A file is kept only once an engine has read it.
   * @param {OptionName} option
   * @param {File[]} files
   */
  async #open(option, files) {
    const main = files.find((file) => !/\.aff$/i.test(file.name)) ?? files[0];
    this.#say(`Reading ${main.name}…`);
    const engine = startEngine("files", showAlert);
    const read = async () => {
      const file = await underOwnName(await asOpenedFile(option, main, files));
      if (option !== "Tiles") await setUp(engine, { ...initial, Tiles: chosenMaterials().Tiles });
      return { file, reply: await useFile(engine, file) };
    };
    const outcome = await read()
      .catch(refusal)
      .finally(() => engine.close());
    if (isRefusal(outcome)) return this.#say(`Cannot use ${main.name}: ${outcome.message}`, "bad");

    const { file, reply } = outcome;
    const isKept = await keepFile(file);
    choose(option, file.name, true);
    this.draw();
    const notes = [
      `${main.name} has ${contents(option, reply.last)}`,
      ...linesOf("warning", reply.data).map(capitalized),
      ...(file.name === fileName(main.name)
        ? []
        : [`It is kept as ${file.name}, since games may use the earlier file of its name`]),
      ...(isKept ? [] : ["The browser cannot keep it, so open it again next time"]),
    ];
    this.#say(`${notes.join(". ")}.`);
  }

  /** @type {(text: string, tone?: string) => void} */
  #say(text, tone = "") {
    const note = within(this.#root, ".note");
    note.textContent = text;
    note.dataset.tone = tone;
  }
}

/** @type {(option: OptionName, main: File, files: File[]) => Promise<OpenedFile>} */
async function asOpenedFile(option, main, files) {
  const others = files.filter((file) => file !== main);
  if (others.some((file) => file.name.slice(0, -3) !== main.name.slice(0, -3))) {
    throw new Refusal("choose one file, or a .dic together with its .aff");
  }
  if (files.some((file) => file.size > LARGEST_FILE_MIB << 20)) {
    throw new Refusal(`it is larger than ${LARGEST_FILE_MIB} MiB`);
  }
  // A File would stop being readable when its original is edited.
  const copy = async (/** @type {File} */ file) => ({
    name: fileName(file.name),
    blob: new Blob([await file.arrayBuffer()]),
  });
  return { option, name: fileName(main.name), parts: await Promise.all(files.map(copy)) };
}

/** @type {(option: OptionName, final: string) => string} */
function contents(option, final) {
  if (option === "Tiles") return plural(numberAfter("tiles", final), "tile");
  if (option === "Dice") return `${numberAfter("dice", final)} dice`;
  const skipped = numberAfter("skipped", final);
  const rest = skipped ? `, besides ${plural(skipped, "line")} that these tiles cannot spell` : "";
  return plural(numberAfter("words", final), "word") + rest;
}
