// What only the host can do.
import { h } from "../preact.js";
import { addressOf, go } from "../router.js";
import { Button } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { t } from "../words.js";

/** @import { Race } from "./types.js" */

/**
 * The first button is always the likeliest step, and keeps the focus, so Enter moves the race on.
 * @param {{race: Race}} props
 */
export const HostControls = ({ race }) =>
  h("div", { class: "host-controls", role: "group", "aria-label": t("hostControls"), onClickCapture: ignoreRepeat },
    actions(race).map((action, place) => h(Button, { ...action, primary: place === 0 })));

/**
 * The second half of a double click would land on the next step's button.
 * @param {MouseEvent} click
 */
const ignoreRepeat = (click) => click.detail > 1 && click.stopPropagation();

/**
 * @param {Race} race
 * @returns {Parameters<typeof Button>[0][]}
 */
function actions({ room, send, confirm, download }) {
  /** @type {(order: string, label: string, icon: string) => Parameters<typeof Button>[0]} */
  const button = (order, label, icon) => ({ label, icon, onClick: () => send(order) });
  /** @type {(order: string, label: string, question: string) => Parameters<typeof Button>[0]} */
  const careful = (order, label, question) => ({ label, onClick: () => confirm(question, label, () => send(order)) });
  const pause = room.paused ? button("resume", t("resume"), "run") : button("pause", t("pause"), "pause");
  const reveal = button("reveal", t("showSolutions"), "reveal");
  const finish = careful("finish", t("finishRace"), t("askFinish"));
  const close = careful("close", t("closeRoom"), t("askClose"));
  const isLast = room.hand === room.settings.hands;
  const next = isLast ? button("next", t("showResults"), "scores") : button("next", t("nextHand"), "next");

  return {
    lobby: [{ ...button("start", t("startRace"), "run"), off: room.standings.length === 0 }, close],
    countdown: [pause, finish],
    playing: room.settings.projector && !room.paused ? [reveal, pause, finish] : [pause, button("skip", t("skipHand"), "last"), finish],
    review: [...(room.revealed ? [] : [reveal]), next, ...(isLast ? [] : [finish])],
    finished: [{ label: t("downloadCSV"), icon: "download", onClick: download }, { label: t("anotherRace"), onClick: () => go(addressOf("race")) }, close],
  }[room.phase];
}

/**
 * The teams keep their places whatever the score. A second tap takes the point back.
 * @param {{race: Race}} props
 */
export const TeamButtons = ({ race }) =>
  h("div", { class: "teams", role: "group", "aria-label": t("whoAnswered") },
    h("p", { "aria-hidden": true }, t("whoAnswered")),
    [...race.room.standings].sort((a, b) => a.id - b.id).map(({ id, name, hand_points }) =>
      h("button", { key: id, class: "button", "aria-pressed": Boolean(hand_points), onClick: () => race.send("award", { id, answered: !hand_points }) },
        hand_points && h(Icon, { name: "tick" }), h("bdi", null, name))));
