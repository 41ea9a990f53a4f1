// Play: the menu, the round, then its result.
import { h, useEffect, useState } from "../preact.js";
import { wantMusic } from "../sound.js";
import { RequestState } from "../ui/request-state.js";
import { Menu } from "./menu.js";
import { ResultView } from "./result.js";
import { RoundView } from "./round.js";
import { useRound } from "./use-round.js";

/** How long the last merge stays on the table, in milliseconds. */
const linger = 850;

/** @param {import("../app.js").PageProps} props */
export function PlayPage({ setup }) {
  const play = useRound(setup.lang);
  const { round } = play;
  const [watching, setWatching] = useState(false);
  useEffect(() => {
    if (round?.phase === "playing") setWatching(true);
    const timer = setTimeout(() => setWatching(round?.phase === "playing"), linger);
    return () => clearTimeout(timer);
  }, [round?.phase]);
  useEffect(() => {
    wantMusic(Boolean(round));
    return () => wantMusic(false);
  }, [Boolean(round)]);

  if (round === undefined) return h(RequestState, { reply: play.request }); // never the menu: there may be a round to lose
  if (round === null) return h(Menu, { setup, play });
  const isMergedUp = round.feedback.kind === "right" && round.table.piles.filter(Boolean).length === 1;
  return round.result && !(watching && isMergedUp) ? h(ResultView, { round, result: round.result, play }) : h(RoundView, { round, play });
}
