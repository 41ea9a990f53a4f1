// How a round went: the outcome, its place on the board, and the solutions.
import { h, useLayoutEffect, useRef, useState } from "../preact.js";
import { addressOf } from "../router.js";
import { recall, remember } from "../storage.js";
import { Fan } from "../ui/card.js";
import { Confetti } from "../ui/confetti.js";
import { Button, submitting, typing, verbatim } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { RequestState } from "../ui/request-state.js";
import { Solutions } from "../ui/solutions.js";
import { useFreshScreen } from "../ui/tap-guard.js";
import { t } from "../words.js";

/** @import { Result, Round } from "../types.js" */
/** @import { Play } from "./use-round.js" */

/** How long, in milliseconds, the tapping must have stopped after time has run out. */
const interrupted = 900;

/** @param {{round: Round, result: Result, play: Play}} props */
export function ResultView({ round, result, play }) {
  const outcome = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    outcome.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [result.canSave]);
  useFreshScreen(result.canSave, round.limit && result.canSave ? interrupted : undefined);
  /** @param {() => void} action */
  const leaving = (action) => async () => {
    const isAtStake = round.limit && result.canSave;
    if (!isAtStake || await confirm({ question: t("askDropScore"), yes: t("dropScore") })) action();
  };

  return h("div", { class: "result" },
    h("section", { class: "felt hero" },
      round.solved > 0 && h(Confetti, null),
      h(Fan, { cards: round.table.cards }),
      h("h1", { ref: outcome, tabIndex: -1 }, result.outcome),
      !round.limit && round.feedback.text && h("p", null, round.feedback.text)),
    h("section", { class: "panel" },
      result.canSave && h(SaveScore, { play }),
      h("div", { role: "status" }, result.place &&
        h("p", { class: "place" }, h(Icon, { name: "scores" }), h("b", null, result.place), h("a", { href: addressOf("scores") }, t("seeScores")))),
      h(RequestState, { reply: play.request }),
      h("div", { class: "next" },
        h(Button, { label: t("again"), primary: !result.canSave, onClick: leaving(() => play.start(round.options)) }),
        h(Button, { label: t("menu"), onClick: leaving(play.leave) })),
      result.heading && h("h2", null, result.heading),
      h(Solutions, { solutions: result.solutions, openFirst: true })));
}

/** @param {{play: Play}} props */
function SaveScore({ play }) {
  const [name, setName] = useState(() => recall("name", ""));
  const save = () => {
    remember("name", name);
    play.save(name);
  };
  return h("form", { class: "save", onSubmit: submitting(save) },
    h("label", { for: "name" }, t("yourName")),
    h("input", { ...verbatim, id: "name", class: "field", value: name, enterkeyhint: "done", onInput: typing(setName) }),
    h("button", { class: "button primary" }, t("save")));
}
