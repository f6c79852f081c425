// What a game of racks and a board gives the shared table. A tile is its letters, without brackets.

/** @import { CommandError } from "../../../client/errors.js" */
/** @import { Engine } from "../wgi/engine.js" */
/** @import { Alphabet } from "./alphabet.js" */
/** @import { Game, Ply } from "./game.js" */
/** @import { Table } from "./table.js" */

/**
 * `text` is as the engine writes it, and `word` is for people. A move that lays no tiles has no `square`.
 * @typedef {{ text: string, square: string, direction: string, word: string, points: number }} Move
 * @typedef {{ winner: number, reason: string, player?: number }} Ending a draw's winner is 0
 * @typedef {Map<string, { value: number, unseen: number }>} Tiles in alphabet order
 * @typedef {Map<string, Set<string>>} Starts the directions, "a" and "d", that a word can take from a square
 * @typedef {{ slot: number } | { square: string }} Place on the rack or on the board
 */

/**
 * A position, as much of it as one seat may know.
 * @typedef {object} View
 * @property {string} rules what follows `newgame`
 * @property {string} position a command
 * @property {string[][]} board with "" for an empty square, and a blank in lower case
 * @property {string[][]} racks with "" for a hidden tile, and "?" for a blank
 * @property {number[]} scores
 * @property {number} turn
 * @property {number} passes turns in a row that did not score
 * @property {number} bag
 * @property {Ending} [ending]
 */

/**
 * The move that a person is putting together.
 * @typedef {object} Draft
 * @property {string[]} rack in the order shown
 * @property {string} square the chosen one
 * @property {string} direction
 * @property {string} next the square that the next tile goes on, if any
 * @property {Starts} starts to be marked
 * @property {Map<string, string>} laid the tiles on the board, by square
 * @property {boolean} isEmpty
 * @property {string} move as the engine reads it
 * @property {string} word
 * @property {string} [fault] why the tiles make no move that the engine could be asked about
 * @property {string} [lacking] a tile that the rack has too few of
 * @property {(slot: number) => boolean} usesSlot
 * @property {(square: string) => void} pick
 * @property {(offset: number[]) => void} step
 * @property {() => void} turn
 * @property {(text: string) => void} type
 * @property {(slot: number) => void} toggleSlot
 * @property {(from: Place, to: Place) => void} [drop] without it, tiles cannot be dragged
 * @property {() => void} erase
 * @property {() => void} clear
 * @property {() => void} shuffle
 * @property {(move: Move) => void} adopt
 */

/**
 * @typedef {object} Variant
 * @property {string} name as in `newgame`
 * @property {(engine: Engine, player: number | undefined) => Promise<View>} askView
 * @property {(text: string) => Pick<Move, "square" | "direction" | "word">} locate
 * @property {(row: number, column: number) => string} squareName
 * @property {(row: number) => string} rowName
 * @property {(column: number) => string} columnName
 * @property {(view: View) => ({ mark: string, name: string } | undefined)[][]} [premiums]
 * @property {(view: View) => boolean} showsValues
 * @property {(view: View, alphabet: Alphabet) => Draft} emptyDraft
 * @property {(game: Game, previous?: Draft) => Promise<Draft>} startDraft for the mover
 * @property {(game: Game, draft: Draft) => string | undefined} warn what to say in place of "Your turn"
 * @property {(ply: Ply) => string[][]} [wordsMade] where a word that the list lacks can be played
 * @property {(table: Table) => void} [drawOwnParts]
 * @property {(view: View) => string[]} describeRules
 * @property {(reason: string) => string} describeEnding
 * @property {(refused: CommandError, word: string, view: View) => string | undefined} explainRefusal
 */

export {};
