// A room's screen: the table, and beside it the standings.
import { classes, h, useEffect, useLayoutEffect, useRef } from "../preact.js";
import { addressOf } from "../router.js";
import { playSound, wantMusic } from "../sound.js";
import { cardName } from "../ui/card.js";
import { Clock } from "../ui/clock.js";
import { Problem } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { t } from "../words.js";
import { Countdown, Hand, Paused } from "./hand.js";
import { HostControls, TeamButtons } from "./host.js";
import { JoinReminder, Lobby, useInvitation } from "./lobby.js";
import { Podium, Review } from "./results.js";
import { Standings, ownLine } from "./standings.js";
import { useRoom } from "./use-room.js";

/** @import { Setup } from "../types.js" */
/** @import { Race, Ticket } from "./types.js" */

/** @param {{setup: Setup, ticket: Ticket}} props */
export function RoomView({ setup, ticket }) {
  const { view, gone, dropped, ...controls } = useRoom(ticket, setup.lang);
  /** @type {Race | undefined} */
  const race = view && { ...view, ...controls, confirm: (question, yes, action) => confirm({ question, yes }).then((isAgreed) => isAgreed && action()) };
  const notice = dropped ? t("reconnecting") : view?.room.host_away && t("hostAway");

  if (gone) {
    return h("div", { class: "ended" },
      h("div", { class: "panel empty", role: "alert" },
        h(Icon, { name: "race" }), h("h1", null, gone), h("a", { class: "button primary", href: addressOf("race") }, t("anotherRace"))),
      race?.room.phase === "finished" && h("section", { class: "panel side" }, h(Standings, { race })));
  }
  return h("div", { class: classes("race", view?.you.host && "hosting") },
    h("div", { class: "notice", role: "status" }, notice && h("p", { class: "warning" }, notice)),
    race ? h(Screen, { setup, race }) : h(Problem, { text: controls.error }));
}

/** @param {{setup: Setup, race: Race}} props */
function Screen({ setup, race }) {
  const { room, you } = race;
  const invitation = useInvitation(race, setup.lang);
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  const isOn = room.phase !== "lobby" && room.phase !== "finished";
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) stage.current?.focus({ preventScroll: true });
  }, [room.phase, room.paused, you.solved]);
  useSounds(race);

  return [
    h("section", { ref: stage, class: classes("felt stage", `is-${room.phase}`), tabIndex: -1 },
      isOn && h(Status, { race }),
      h("p", { class: "unseen", "aria-live": "polite" }, announcement(race)),
      h("div", { class: "scene" }, room.phase === "lobby" ? h(Lobby, { setup, race, invitation }) : h(sceneOf(room), { key: room.hand, race })),
      room.settings.projector && room.cards && h(TeamButtons, { race }),
      !you.piles && h(Problem, { text: race.error ?? you.save_error }),
      you.host && h(HostControls, { race })),
    h("section", { class: "panel side" }, isOn && h(JoinReminder, { code: room.code, invitation }), h(Standings, { race })),
  ];
}

/** @param {Race["room"]} room */
function sceneOf({ phase, paused }) {
  if (paused) return Paused;
  if (phase === "countdown") return Countdown;
  if (phase === "playing") return Hand;
  return phase === "review" ? Review : Podium;
}

/**
 * Returns what a screen reader says when the scene changes.
 * @param {Race} race
 */
function announcement({ room, you }) {
  if (room.paused) return t("racePaused");
  if (you.solved) return t("youSolved", { points: ownLine({ room, you })?.hand_points ?? 0 });
  const cards = you.piles?.flatMap((pile) => pile?.value ?? []) ?? room.cards?.map(cardName) ?? [];
  const review = room.revealed ? t("everySolution") : t("timeUp");
  return { lobby: "", countdown: t("getReady"), playing: `${t("cards")}: ${cards.join(", ")}`, review, finished: t("raceOver") }[room.phase];
}

/** @param {{race: Race}} props */
function Status({ race }) {
  const { phase, paused, hand, settings, standings } = race.room;
  const limit = settings.seconds * 1000;
  const count = standings.filter((line) => line.hand_points).length;
  return h("div", { class: "status" },
    h("h1", null, t("handOf", { hand, hands: settings.hands })),
    phase === "playing" && !paused && h(Clock, { elapsed: limit - race.ms_left, limit }),
    h("div", { class: "tally" },
      !settings.projector && phase !== "countdown" && h("b", null, t("solvedBy", { count, all: standings.length })),
      settings.deck.whole && h("small", null, t("whole"))));
}

/**
 * Only the host's screen has music: thirty phones would not keep in time.
 * @param {Race} race
 */
function useSounds({ room, you }) {
  const hasMusic = you.host && !room.paused && (room.phase === "countdown" || room.phase === "playing");
  useEffect(() => {
    wantMusic(hasMusic);
    return () => wantMusic(false);
  }, [hasMusic]);
  const scored = room.standings.filter(({ id, hand_points }) => hand_points && (id === you.id || !you.id)).length;
  const heard = useRef(scored);
  useEffect(() => {
    if (scored > heard.current) playSound("right");
    heard.current = scored;
  }, [scored]);
}
