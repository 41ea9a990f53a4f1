// The hand to solve, with its rules tucked away.
import { h, useLayoutEffect, useState } from "../preact.js";
import { addressOf, go } from "../router.js";
import { ask } from "../server.js";
import { IconButton, Switch, submitting, typing, verbatim } from "../ui/controls.js";
import { repeatable } from "../ui/tap-guard.js";
import { t } from "../words.js";
import { Boxes } from "./boxes.js";

/** @import { Hand, Setup } from "../types.js" */

/** The rules that are on or off. Each name is a field of the request, a part of the address and the key of a label. */
export const switches = ["whole", "subset", "closest", "countdown"];

const usualTarget = "24";

/** @param {URLSearchParams} query */
function fromAddress(query) {
  const [hand, target = usualTarget] = (query.get("hand") || "1 2 3 4").split(/=(.*)/);
  return { cards: hand.trim().split(/\s+/), target: target.trim(), rules: switches.filter((name) => query.has(name)) };
}

/**
 * `understood` is the hand in the address as the server read it.
 * @param {{setup: Setup, query: URLSearchParams, understood?: Hand, onSolve: () => void}} props
 */
export function HandForm({ setup, query, understood, onSolve }) {
  const [form, setForm] = useState(() => fromAddress(query));
  const { cards, target, rules } = form;
  const [startsOpen] = useState(target !== usualTarget || rules.length > 0);
  /** @param {Partial<typeof form>} part */
  const change = (part) => setForm((last) => ({ ...last, ...part }));
  /** @param {Hand} hand */
  const show = (hand) => change({ cards: hand.cards.map(String), target: String(hand.target) });
  useLayoutEffect(() => setForm(fromAddress(query)), [query]);
  useLayoutEffect(() => {
    if (understood && understood.cards.length !== cards.length) show(understood); // "3388" came as one box
  }, [understood]);

  /** @type {(text: string, place: number) => Promise<void>} */
  const paste = async (text, place) => {
    /** @type {import("../server.js").Reply<Hand>} */
    const { value: hand } = await ask("hand", { hand: text, ...(Number.isInteger(Number(target || NaN)) && { target: Number(target) }) });
    if (hand) show(hand);
    else change({ cards: cards.map((card, i) => (i === place ? text.trim() : card)) });
  };
  const solve = () => {
    const hand = cards.filter((card) => card.trim()).join(" ") + ([usualTarget, ""].includes(target.trim()) ? "" : ` = ${target}`);
    onSolve();
    go(addressOf("solve", { hand: hand || " ", ...Object.fromEntries(rules.map((name) => [name, "1"])) }));
  };

  return h("form", { class: "felt hand-form", onSubmit: submitting(solve) },
    h("header", null, h("h1", null, t("solveTitle")), h("p", null, t("solveHelp"))),
    h(Boxes, { cards, onChange: (changed) => change({ cards: changed }), onPaste: paste }),
    h("button", { class: "button primary large" }, t("solve")),
    h("details", { class: "more", open: startsOpen },
      h("summary", null, t("more"), target !== usualTarget && h("small", null, `= ${target}`)),
      h("label", { class: "setting" }, t("target"),
        h("input", { ...verbatim, class: "field", name: "target", value: target, onInput: typing((typed) => change({ target: typed })) })),
      h("div", { class: "setting" }, t("cardCount"), h("span", { class: "stepper", ...repeatable },
        h(IconButton, { icon: "minus", label: t("removeCard"), off: cards.length <= setup.minCards, onClick: () => change({ cards: cards.slice(0, -1) }) }),
        h("output", null, cards.length),
        h(IconButton, { icon: "plus", label: t("addCard"), off: cards.length >= setup.maxCards, onClick: () => change({ cards: [...cards, String(cards.length + 1)] }) }))),
      switches.map((name) => h(Switch, {
        label: t(name), on: rules.includes(name), onChange: (on) => change({ rules: on ? [...rules, name] : rules.filter((other) => other !== name) }),
      }))));
}
