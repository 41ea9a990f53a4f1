// The objects that the server sends. Each mirrors a view in the Go package.

/** @typedef {{value: string | number | boolean, name: string, about?: string}} Choice */
/** @typedef {Record<string, Choice["value"]>} Deck the deck options, by key */
/** @typedef {{key: string, label: string, choices?: Choice[], isSwitch?: boolean, upfront?: boolean, mootWith?: {key: string, value: unknown}}} Field */
/** @typedef {{mode: string, deck: Deck}} Options */

/**
 * @typedef {object} Setup
 * @property {string} lang
 * @property {Record<string, string>} words
 * @property {boolean} solver
 * @property {Choice[]} modes
 * @property {Record<string, Field[]>} forms the deck options of each mode, of "race" and of "paper"
 * @property {import("./race/types.js").RaceSetup} races
 * @property {Deck} usual
 * @property {number} minCards
 * @property {number} maxCards
 */

/** @typedef {{rank: number, label: string, suit: string, value: number}} Card */
/** @typedef {{value: string, expression?: string}} Pile */
/** @typedef {{cards: Card[], piles: (Pile | null)[], canUndo: boolean}} Table */
/** @typedef {{used: boolean[], value: string}} Preview */
/** @typedef {{equation: string, steps: string[], technique?: string}} Solution */
/** @typedef {{kind: string, text: string, setback: boolean}} Feedback */
/** @typedef {{outcome: string, heading: string, solutions: Solution[], canSave: boolean, place?: string}} Result */

/**
 * @typedef {object} Round
 * @property {"playing" | "over"} phase
 * @property {string} deal
 * @property {Options} options
 * @property {string} mode its name
 * @property {Table} table
 * @property {boolean} hasClock
 * @property {number} elapsed in milliseconds, like limit
 * @property {number} [limit]
 * @property {number} solved
 * @property {boolean} hasPasses
 * @property {number} passesLeft
 * @property {boolean} canClaim that there is no solution
 * @property {boolean} atStake help would take it off the board
 * @property {boolean} offBoard
 * @property {string[]} [hints]
 * @property {boolean} canHint
 * @property {Feedback} feedback
 * @property {Result} [result]
 */

/** @typedef {{cards: number[], target: number}} Hand */
/** @typedef {{level: string, name: string, difficulty: number}} Rating */
/** @typedef {Hand & {status: string, message: string, solutions: Solution[], rating?: Rating}} Solved */

/** @typedef {{event: string, method?: string, status?: string, text?: string, value?: string, hand?: string[], positions: number}} TraceEvent */
/** @typedef {{file: string, lines: {number: number, indent: number, text: string}[], marks: Record<string, {line: number, note: string}>}} Listing */
/** @typedef {{events: TraceEvent[], message: string, listing: Listing}} Trace */
/** @typedef {{event: string, text: string, pegs: number[][], discs: number, calls: string[], moves: number}} TowerStep */
/** @typedef {{steps: TowerStep[], listing: Listing}} Tower */
/** @typedef {{tower?: Tower, search?: Trace, after: number, choices: number[], right: number, why: string}} Prediction */

/** @typedef {{name: string, scores: {name: string, score: string, date: string}[]}} Board */
/** @typedef {{boards: Board[], places: number, notice?: string}} Boards */

export {};
