// The tickets that bring this browser back into its rooms. A host's and a player's are kept apart, each under
// the address of its screen, so that one computer can be both.
import { addressOf, go } from "../router.js";
import { recall, remember } from "../storage.js";

/** @import { Ticket } from "./types.js" */
/** @typedef {Ticket & {address: string, at: number}} Kept */

/** No room lasts as long, in milliseconds. */
const keptFor = 12 * 3600_000;

/** Returns the tickets, the latest first. */
export function tickets() {
  const kept = recall("tickets", /** @type {Kept[]} */ ([]));
  return Array.isArray(kept) ? kept.filter((ticket) => Date.now() - ticket?.at < keptFor) : [];
}

/**
 * Keeps a ticket and goes to its room.
 * @param {"host" | "code"} role
 * @param {Ticket} ticket
 */
export function enter(role, ticket) {
  const address = addressOf("race", { [role]: ticket.code });
  remember("tickets", [{ ...ticket, address, at: Date.now() }, ...tickets().filter((other) => other.address !== address)]);
  go(address);
}

/** @param {string} token */
export const forget = (token) => remember("tickets", tickets().filter((ticket) => ticket.token !== token));
