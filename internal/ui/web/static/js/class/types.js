// What the app says of a class. Each mirrors a view in the Go package.

/** @typedef {{id: string, name: string, number?: string, label: string}} Pupil */
/** @typedef {{id: string, name: string, pupils: Pupil[]}} Class */
/** @typedef {{open: boolean, classes: Class[], notice?: string}} ClassList */
/** @typedef {{right: number, asked: number, isWeak?: boolean}} Score */
/** @typedef {"right" | "wrong" | "blank" | "nochance" | ""} Mark */
/** @typedef {{hand: string, code: string, technique: string}} Question */
/** @typedef {{hands: (Question & {missed: number, tried: number})[], link?: string}} Misses */
/** @typedef {{id: string, kind: string, kindName: string, title: string, at: string, for?: string, handedIn: number, missing: string[], waiting: number}} Work */

/**
 * @typedef {object} Book
 * @property {Class} class
 * @property {{value: string, name: string}[]} techniques
 * @property {Score[][]} rows for each pupil: the total, then each technique
 * @property {Score[]} everyone
 * @property {Work[]} works
 * @property {Misses} misses
 * @property {string} [notice]
 */

/** @typedef {Question & {place: number, mark: Mark, text?: string, seconds?: number, hints?: number, why?: string}} Answer */
/** @typedef {Work & {script?: string, score: Score, answers: Answer[]}} PupilWork */
/** @typedef {{class: string, pupil: Pupil, works: PupilWork[], misses: Misses}} PupilRecord */

/** @typedef {{script?: string, pupil?: string, label: string, marks: Mark[], score: Score, seconds: number, hints: number}} Script */
/** @typedef {Work & {class: Class, link?: string, strict: boolean, questions: Question[], warnings?: string[], rows: Script[], unplaced: Script[]}} WorkRecord */
/** @typedef {{work: string, entered: number, repeated: number, waiting: number, refused: number, problems: string[], repeats: string[], notes?: string[]}} Report */

export {};
