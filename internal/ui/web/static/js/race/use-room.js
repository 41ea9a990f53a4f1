// A room, as the server last told it.
import { useEffect, useRef, useState } from "../preact.js";
import { saveFile } from "../save-file.js";
import { ask } from "../server.js";
import { openSocket } from "./socket.js";
import { forget } from "./tickets.js";

/** @import { Message, Ticket, View } from "./types.js" */
/** @typedef {{view?: View, heardAt: number, preview?: import("../types.js").Preview, error?: string, gone?: string, dropped?: boolean}} State */

/**
 * @param {Ticket} ticket
 * @param {string} lang the server's sentences follow it
 */
export function useRoom({ token }, lang) {
  const [state, setState] = useState(/** @type {State} */ ({ heardAt: 0 }));
  const socket = useRef(/** @type {ReturnType<typeof openSocket> | null} */ (null));
  /** @param {Partial<State>} changes */
  const change = (changes) => setState((last) => ({ ...last, ...changes }));
  useEffect(() => {
    /** @param {Message} message */
    const hear = (message) => {
      if (message.gone && !message.keepTicket) forget(token);
      setState((last) => updated(last, message));
    };
    socket.current = openSocket({ token, lang }, hear, () => change({ dropped: true }));
    return socket.current.close;
  }, [token, lang]);

  /** @type {import("./types.js").Controls["send"]} */
  const send = (command, details) => {
    change({ error: undefined });
    socket.current?.send({ do: command, hand: state.view?.room.hand, ...details });
  };
  const download = async () => {
    /** @type {import("../server.js").Reply<{name: string, csv: string}>} */
    const { value: file, error } = await ask("race/results", { token });
    change({ error });
    if (file) saveFile(file.name, new Blob([file.csv], { type: "text/csv" }));
  };
  return { ...state, send, download };
}

/**
 * @param {State} last
 * @param {Message} message
 * @returns {State}
 */
function updated(last, { room, you, ms_left = 0, ...rest }) {
  if (!room || !you) return { ...last, ...rest };
  const isSameScene = last.view?.room.phase === room.phase && last.view.room.paused === room.paused;
  return { ...(isSameScene && last), view: { room, you, ms_left }, heardAt: performance.now(), dropped: false, gone: undefined };
}
