// The objects of a race. Each mirrors one in the Go packages.

/** @typedef {{code: string, token: string}} Ticket */
/** @typedef {{deck: import("../types.js").Deck, hands: number, seconds: number, projector: boolean}} Settings */
/** @typedef {{id: number, rank: number, name: string, points: number, hand_points?: number, away?: boolean}} Standing */
/** @typedef {{id: number, name: string, answer: string, ms: number, points: number}} Find */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {Settings} settings
 * @property {"lobby" | "countdown" | "playing" | "review" | "finished"} phase
 * @property {boolean} paused
 * @property {boolean} host_away
 * @property {number} hand
 * @property {import("../types.js").Card[]} [cards]
 * @property {Standing[]} standings
 * @property {boolean} revealed
 * @property {Find[]} [found]
 * @property {string[]} [unfound]
 */

/**
 * @typedef {object} You
 * @property {number} id
 * @property {boolean} host
 * @property {number} [saved_as]
 * @property {string} [save_error]
 * @property {(import("../types.js").Pile | null)[]} [piles]
 * @property {boolean} [can_undo]
 * @property {boolean} [solved]
 * @property {string} [message]
 * @property {number} [locked_ms]
 */

/** @typedef {{room: Room, ms_left: number, you: You}} View */
/** @typedef {Partial<View> & {preview?: import("../types.js").Preview, error?: string, gone?: string, keepTicket?: boolean}} Message */

/** @typedef {{site: string, link: string, size: number, path: string}} WayIn */
/** @typedef {{ways?: WayIn[], problem?: string, remedy?: string}} Invitation */

/**
 * What every part of a room's screen is given.
 * @typedef {object} Controls
 * @property {number} heardAt when the view came, by performance.now
 * @property {import("../types.js").Preview} [preview]
 * @property {string} [error]
 * @property {(command: string, details?: object) => void} send
 * @property {(question: string, label: string, action: () => void) => void} confirm
 * @property {() => void} download
 */

/** @typedef {View & Controls} Race */

export {};
