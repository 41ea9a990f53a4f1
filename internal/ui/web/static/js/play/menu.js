// Choosing a mode and its options.
import { h, useState } from "../preact.js";
import { recall, remember } from "../storage.js";
import { Fan, sampleHand } from "../ui/card.js";
import { Choices, Problem, Switch, submitting } from "../ui/controls.js";
import { t } from "../words.js";

/** @import { Choice, Options, Setup } from "../types.js" */

/**
 * Returns the remembered options, less any that this server does not offer.
 * @param {Setup} setup
 * @returns {Options}
 */
function recallOptions({ defaults, modes, levels, decks }) {
  const { mode, level, maxCard, fractions, facesTen, unsolvable } = recall("options", defaults);
  /** @type {(choices: Choice[], value: unknown) => boolean} */
  const has = (choices, value) => choices.some((choice) => choice.value === value);
  const isOffered = has(modes, mode) && has(levels, level) && has(decks, maxCard);
  return isOffered ? { mode, level, maxCard, fractions: Boolean(fractions), facesTen: Boolean(facesTen), unsolvable: Boolean(unsolvable) } : defaults;
}

/** @param {{setup: Setup, play: import("./use-round.js").Play}} props */
export function Menu({ setup, play }) {
  const [options, setOptions] = useState(() => recallOptions(setup));
  /** @type {(name: keyof Options) => (value: unknown) => void} */
  const set = (name) => (value) => {
    const changed = { ...options, [name]: value };
    remember("options", changed);
    setOptions(changed);
  };
  const deck = setup.decks.find(({ value }) => value === options.maxCard);

  return h("div", { class: "menu" },
    h("section", { class: "felt hero" }, h(Fan, { cards: sampleHand([1, 11, 12, 13]) }), h("h1", null, t("tagline"))),
    h("form", { class: "panel", onSubmit: submitting(() => play.start(options)) },
      h(Choices, { name: "mode", label: t("mode"), tiles: true, choices: setup.modes, value: options.mode, onChange: set("mode") }),
      h("p", { class: "about", "aria-hidden": true }, setup.modes.find(({ value }) => value === options.mode)?.about),
      h(Choices, { name: "level", label: t("level"), choices: setup.levels, value: options.level, onChange: set("level") }),
      h("details", { class: "more" },
        h("summary", null, t("options"), h("small", null, deck?.name)),
        h(Choices, { name: "deck", label: t("deck"), choices: setup.decks, value: options.maxCard, onChange: set("maxCard") }),
        h(Switch, { label: t("fractions"), on: options.fractions, onChange: set("fractions") }),
        options.maxCard > 10 && h(Switch, { label: t("facesTen"), on: options.facesTen, onChange: set("facesTen") }),
        options.mode === "practice" && h(Switch, { label: t("unsolvable"), on: options.unsolvable, onChange: set("unsolvable") })),
      h(Problem, { text: play.error }),
      h("button", { class: "button primary large" }, t("deal"))));
}
