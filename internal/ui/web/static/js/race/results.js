// How a hand went, and how the race did.
import { Fragment, classes, h } from "../preact.js";
import { Confetti } from "../ui/confetti.js";
import { t } from "../words.js";
import { Cards } from "./hand.js";
import { ownLine } from "./standings.js";

/** @import { Find, Race } from "./types.js" */

/** @param {{race: Race}} props */
export function Review({ race: { room, you } }) {
  const { cards, revealed, settings, found = [], unfound = [] } = room;
  if (!revealed) return h(Fragment, null, h(Cards, { cards }), h("div", { class: "hero" }, h("h2", null, t("timeUp"))));
  return h("div", { class: "review" },
    h(Cards, { cards }),
    h("div", { class: "findings", tabIndex: 0, role: "group", "aria-label": t("everySolution") },
      !settings.projector && h("section", { class: "found" },
        h("h2", null, found.length > 0 ? t("whoFound") : t("nobodyFound")),
        h("ul", null, byAnswer(found).map(([answer, finds]) =>
          h("li", null, h("b", null, answer), h("p", null, finds.map(({ id, name, ms }) =>
            h("span", { class: classes("chip", id === you.id && "solved") },
              h("bdi", null, name), h("small", null, t("inSeconds", { seconds: (ms / 1000).toFixed(1) }))))))))),
      unfound.length > 0 && h("section", { class: "unfound" },
        h("h2", null, settings.projector || found.length === 0 ? t("everySolution") : t("unfound")),
        h("ul", null, unfound.map((answer) => h("li", null, h("b", null, answer)))))));
}

/**
 * Gathers those who wrote the same, keeping the fastest first.
 * @param {Find[]} found
 * @returns {[string, Find[]][]}
 */
const byAnswer = (found) =>
  [...new Set(found.map(({ answer }) => answer))].map((answer) => [answer, found.filter((find) => find.answer === answer)]);

/** @param {{race: Race}} props */
export function Podium({ race }) {
  const { standings } = race.room;
  const best = standings.filter(({ points }) => points > 0).slice(0, 3);
  const isTie = best[1]?.rank === 1;
  const own = ownLine(race);
  return h("div", { class: "hero" },
    best.length > 0 && h(Confetti, null),
    h("h1", null, best.length === 0 ? t("raceOver") : isTie ? t("tie") : t("winner", { name: best[0].name })),
    h("ol", { class: "podium" }, best.map(({ name, rank, points }) =>
      h("li", { style: { "--rank": rank } },
        h("bdi", null, name), h("div", null, h("span", { class: `medal rank-${rank}` }, rank), h("b", null, points))))),
    own && h("p", null, t("yourPlace", { rank: own.rank, all: standings.length })),
    race.you.saved_as && h("p", { class: "saved" }, t("raceSaved", { number: race.you.saved_as })));
}
