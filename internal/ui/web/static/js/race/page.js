// Race: the way in, then the room. #/race?code=… is a player's screen, and #/race?host=… the host's.
import { h, useMemo } from "../preact.js";
import { addressOf } from "../router.js";
import { Entrance } from "./entrance.js";
import { RoomView } from "./room.js";
import { tickets } from "./tickets.js";

/** @param {import("../app.js").PageProps} props */
export function RacePage({ setup, query }) {
  const code = (query.get("code") ?? "").toUpperCase();
  const here = addressOf("race", { code, host: query.get("host") ?? "" });
  const ticket = useMemo(() => tickets().find(({ address }) => address === here), [query]);
  return ticket ? h(RoomView, { key: ticket.token, setup, ticket }) : h(Entrance, { key: code, setup, code });
}
