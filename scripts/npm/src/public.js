// What the package exports on both platforms, besides the ways to start an engine.

export { CommandError, EngineGoneError } from "./client/errors.js";
export * from "./games/clients.js";

/** @typedef {import("./connection.js").Connection} Connection */
/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./client/engine.js").Engine} Engine */
/** @typedef {import("./client/table.js").Seat} Seat */
/** @typedef {import("./client/table.js").Table} Table */
/** @typedef {import("./client/keys.js").Level} Level */
/** @typedef {import("./client/keys.js").Limits} Limits */
/** @typedef {import("./client/keys.js").WordKeys} WordKeys */
/** @typedef {import("./client/replies.js").Cell} Cell */
/** @typedef {import("./client/replies.js").Info} Info */
/** @typedef {import("./client/replies.js").Judgement} Judgement */
/** @typedef {import("./client/replies.js").Lexicon} Lexicon */
/** @typedef {import("./client/replies.js").Move} Move */
/** @typedef {import("./client/replies.js").Summary} Summary */
/** @typedef {import("./client/replies.js").Tile} Tile */
