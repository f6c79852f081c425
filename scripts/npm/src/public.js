// What the package exports on both platforms, besides the ways to start an engine.

export { CommandError, EngineGoneError } from "./errors.js";

/** @typedef {import("./connection.js").Connection} Connection */
/** @typedef {import("./engine.js").Engine} Engine */
/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./keys.js").BoggleKeys} BoggleKeys */
/** @typedef {import("./keys.js").Level} Level */
/** @typedef {import("./keys.js").Limits} Limits */
/** @typedef {import("./keys.js").ScrambleKeys} ScrambleKeys */
/** @typedef {import("./keys.js").WordKeys} WordKeys */
/** @typedef {import("./replies.js").BoggleState} BoggleState */
/** @typedef {import("./replies.js").Cell} Cell */
/** @typedef {import("./replies.js").Info} Info */
/** @typedef {import("./replies.js").Judgement} Judgement */
/** @typedef {import("./replies.js").Move} Move */
/** @typedef {import("./replies.js").Score} Score */
/** @typedef {import("./replies.js").ScoredTray} ScoredTray */
/** @typedef {import("./replies.js").ScrambleState} ScrambleState */
/** @typedef {import("./replies.js").Summary} Summary */
/** @typedef {import("./replies.js").Tile} Tile */
/** @typedef {import("./replies.js").Word} Word */
