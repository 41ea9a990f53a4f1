// Warns a player who is in a round before they turn to the solver.
import { h } from "../preact.js";
import { useReply } from "../server.js";
import { t } from "../words.js";

/** Returns whether the solver would take a round off the board, or undefined until the server has said. */
export function useRoundAtStake() {
  /** @type {{value?: import("../types.js").Round, error?: string}} */
  const { value: round, error } = useReply("round", undefined, []);
  if (error) return false;
  return round && Boolean(round.atStake);
}

export const LiveRoundWarning = () => h("p", { class: "warning", role: "status" }, t("liveRound"));
