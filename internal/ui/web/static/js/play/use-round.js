// The player's round, as the server last told it.
import { useEffect, useRef, useState } from "../preact.js";
import { ask } from "../server.js";
import { playSound } from "../sound.js";

/** @import { Options, Round } from "../types.js" */

/**
 * @typedef {object} Play
 * @property {Round | null | undefined} round null between rounds, and undefined until the server has said
 * @property {string | undefined} error
 * @property {(options: Options) => void} start
 * @property {(action: string, details?: object) => void} move
 * @property {(name: string) => void} save
 * @property {() => void} leave
 */

const retryAfter = 1000;

/**
 * @param {string} lang the sentences of a round follow it
 * @returns {Play}
 */
export function useRound(lang) {
  const [state, setState] = useState(/** @type {{round?: Round | null, error?: string}} */ ({}));
  const queue = useRef(Promise.resolve());

  /**
   * Requests go one at a time, so that quick taps keep their order.
   * @param {string} path
   * @param {object} [body]
   */
  const send = (path, body) => {
    queue.current = queue.current.then(async () => {
      /** @type {import("../server.js").Reply<Round | {phase: "ready"}>} */
      const { value, error } = await ask(path, body);
      const told = value ?? (body && (await ask("round")).value); // an error may mean that the round is gone
      const round = told?.phase === "ready" ? null : told;
      if (body && value && round && path !== "round/save") sound(round.feedback);
      setState((last) => ({ round: told ? round : (last.round ?? null), error }));
    });
  };
  const refresh = () => send("round");

  useEffect(() => {
    const wake = () => document.hidden || refresh(); // a sleeping phone stops its own clock
    refresh();
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, [lang]);

  const { round, error } = state;
  useEffect(() => {
    if (round?.phase !== "playing" || !round.limit) return undefined;
    const timeUp = setTimeout(refresh, error ? retryAfter : round.limit - round.elapsed);
    return () => clearTimeout(timeUp);
  }, [state]);

  return {
    round, error,
    start: (options) => send("round/start", options),
    move: (action, details) => send("round/move", { deal: round?.deal, do: action, ...details }),
    save: (name) => send("round/save", { deal: round?.deal, name }),
    leave: () => send("round/leave", { deal: round?.deal }),
  };
}

/** @param {import("../types.js").Feedback} feedback */
function sound({ kind, setback }) {
  if (kind === "right") playSound("right");
  else if (setback) playSound("wrong");
}
