// Boggle's rules, levels and refusals, in a player's words.

import { after, numberAfter } from "../../../client/replies.js";
import { plural } from "../../../gui/page/text.js";
import { WILD } from "./dice.js";

/** @import { CommandError } from "../../../client/errors.js" */

/** @type {Record<string, string>} */
export const RIVALS = {
  "": "Play alone, and see what you missed at the end.",
  beginner: "Finds a few short, everyday words. A word that you both find counts for neither.",
  casual: "Finds many of the short words, and a few long ones. A word that you both find counts for neither.",
  club: "Finds what a keen player would. A word that you both find counts for neither.",
};

/** @type {Record<string, string>} */
const SCORING = {
  standard: "Up to four letters score 1 point, five 2, six 3, seven 5, and eight or more 11.",
  superbig:
    "Up to four letters score 1 point, five 2, six 3, seven 5, eight 11, and longer words 2 a letter.",
  wordhunt:
    "Three letters score 100 points, four 400, five 800, six 1,400, and each further letter 400 more.",
  values: "A word scores the sum of the numbers on its dice.",
};

/** @type {Record<string, string>} */
export const BONUSES = { 2: "2× letter", 3: "3× letter", D: "2× word", T: "3× word" };

/** @param {string} rules */
export const shortestWord = (rules) =>
  `Words need at least ${plural(numberAfter("minlength", rules), "letter")}.`;

/** @param {string} rules */
export function describeRules(rules) {
  const sentences = [
    "Join dice that touch, diagonals too, using each at most once. Drag across them, type, or tap them in turn and the last one twice.",
    `${shortestWord(rules)} ${SCORING[after("scoring", rules)]}`,
    after("bonus", rules) !== "" &&
      "A marked die multiplies its letter or the whole word. A typed word takes its best path.",
    after("tray", rules).includes(WILD) &&
      `The star stands for any one letter${after("scoring", rules) === "values" ? ", and adds that letter’s value" : ""}.`,
    after("wrap", rules) === "on" && "Opposite edges touch. Tap or type a word that crosses one.",
    after("players", rules) !== "" && "A word that both players find counts for neither.",
  ];
  return sentences.filter((sentence) => sentence !== false);
}

/** @type {(refusal: CommandError, word: string, rules: string) => string} */
export function explainRefusal({ code }, word, rules) {
  // The engine takes no star in a word, so its code says nothing of the cause.
  if (word.includes(WILD) && after("tray", rules).includes(WILD)) {
    return [...word].length < numberAfter("minlength", rules) ? shortestWord(rules) : `No word fits ${word}.`;
  }
  /** @type {Record<string, string>} */
  const sentences = {
    "too-short": shortestWord(rules),
    "not-a-word": `${word} is not in the word list.`,
    "already-found": `You already have ${word}.`,
  };
  return sentences[code] ?? `${word} is not on the tray.`;
}
