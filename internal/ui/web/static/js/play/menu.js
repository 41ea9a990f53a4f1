// Choosing a mode and its options.
import { h, useState } from "../preact.js";
import { recall, remember } from "../storage.js";
import { Fan, sampleHand } from "../ui/card.js";
import { Choices, submitting } from "../ui/controls.js";
import { DeckFields, deckIn, describeDeck } from "../ui/deck-form.js";
import { RequestState } from "../ui/request-state.js";
import { useFreshScreen } from "../ui/tap-guard.js";
import { t } from "../words.js";

/** @param {{setup: import("../types.js").Setup, play: import("./use-round.js").Play}} props */
export function Menu({ setup, play }) {
  const [chosen, setChosen] = useState(() => recall("options", /** @type {Record<string, unknown>} */ ({})));
  useFreshScreen("menu");
  const mode = setup.modes.find(({ value }) => value === chosen.mode) ?? setup.modes[0];
  const deck = deckIn(setup, chosen);
  const fields = setup.forms[String(mode.value)];
  /** @type {(key: string, value: unknown) => void} */
  const onChange = (key, value) => {
    const changed = { mode: mode.value, ...deck, [key]: value };
    remember("options", changed);
    setChosen(changed);
  };
  const hidden = describeDeck(setup, fields.filter(({ upfront }) => !upfront), deck, ({ isSwitch }) => !isSwitch);

  return h("div", { class: "menu" },
    h("section", { class: "felt hero" }, h(Fan, { cards: sampleHand([1, 11, 12, 13]) }), h("h1", null, t("tagline"))),
    h("form", { class: "panel", onSubmit: submitting(() => play.start({ mode: String(mode.value), deck })) },
      h(Choices, { name: "mode", label: t("mode"), tiles: true, choices: setup.modes, value: mode.value, onChange: (value) => onChange("mode", value) }),
      h("p", { class: "about", "aria-hidden": true }, mode.about),
      h(DeckFields, { fields, upfront: true, deck, onChange }),
      h("details", { class: "more" },
        h("summary", null, t("options"), h("small", null, hidden.join(" · "))),
        h(DeckFields, { fields, upfront: false, deck, onChange })),
      h(RequestState, { reply: play.request }),
      h("button", { class: "button primary large" }, t("deal"))));
}
