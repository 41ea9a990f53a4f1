// Who is in the room, and how they stand.
import { Fragment, classes, h } from "../preact.js";
import { IconButton } from "../ui/controls.js";
import { t } from "../words.js";

/** @import { Race, Standing, View } from "./types.js" */

/** @param {Pick<View, "room" | "you">} view */
export const ownLine = ({ room, you }) => room.standings.find(({ id }) => id === you.id);

/** @param {{race: Race}} props */
export function Standings({ race }) {
  const { phase, settings, standings } = race.room;
  const count = standings.length;
  const heading = phase !== "lobby" ? t("standings") : settings.projector ? t("teamCount", { count }) : t("playerCount", { count });
  const crowd = 12;
  return h(Fragment, null,
    h("h2", { "aria-live": "polite" }, heading),
    count === 0 && h("p", { class: "empty" }, t("nobodyYet")),
    h("ol", { class: classes("standings", phase === "lobby" && "roll", count > crowd && "crowded"), tabIndex: count > crowd ? 0 : undefined, "aria-label": heading },
      standings.map((line) => h(Line, { key: line.id, race, line }))));
}

/** @param {{race: Race, line: Standing}} props */
function Line({ race: { room, you, send, confirm }, line: { id, rank, name, points, hand_points, away } }) {
  const isRanked = room.phase !== "lobby";
  const label = t("removePlayer", { name });
  const remove = () => confirm(t("askRemove", { name }), label, () => send("remove", { id }));
  return h("li", { class: classes(id === you.id && "own", away && "away") },
    isRanked && h("span", { class: classes("medal", points > 0 && `rank-${rank}`) }, rank),
    h("span", { class: "who" }, h("bdi", { title: name }, name), (id === you.id || away) && h("small", null, away ? t("away") : t("you"))),
    hand_points && h("span", { class: "gain" }, `+${hand_points}`),
    isRanked && h("b", null, points),
    you.host && room.phase !== "finished" && (id === you.id ? h("span", { class: "icon-button" }) : h(IconButton, { icon: "close", label, onClick: remove })));
}
