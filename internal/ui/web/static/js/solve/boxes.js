// The cards of a hand as boxes to type in, with a keypad to tap them in.
import { Fragment, classes, h, useState } from "../preact.js";
import { CardFace, labels, sampleCard } from "../ui/card.js";
import { typing, verbatim } from "../ui/controls.js";
import { repeatable } from "../ui/tap-guard.js";
import { t } from "../words.js";

/**
 * Returns the rank to draw for what is typed, or 0. Reading the hand is left to the server.
 * @param {string} text
 */
const rankOf = (text) => labels.findIndex((label, i) => [label, String(i + 1)].includes(text.trim().toUpperCase())) + 1;

/**
 * `onPaste` is offered pasted text with the box it was pasted into.
 * @param {{cards: string[], onChange: (cards: string[]) => void, onPaste: (text: string, place: number) => void}} props
 */
export function Boxes({ cards, onChange, onPaste }) {
  const [next, setNext] = useState(0);
  const active = next % cards.length;
  /** @type {(place: number, text: string) => void} */
  const set = (place, text) => onChange(cards.map((card, i) => (i === place ? text : card)));

  /** @type {(text: string, place: number) => import("../preact.js").Children} */
  const box = (text, place) =>
    h("label", { class: classes("box", place === active && "active") },
      rankOf(text) ? h(CardFace, { key: rankOf(text), card: sampleCard(rankOf(text), place) }) : h("span", { class: "card blank", "aria-hidden": true }, text),
      h("input", {
        ...verbatim, value: text, "aria-label": t("cardNumber", { number: place + 1 }), enterkeyhint: "go",
        onInput: typing((typed) => set(place, typed)),
        onFocus: (/** @type {FocusEvent} */ event) => {
          setNext(place);
          /** @type {HTMLInputElement} */ (event.currentTarget).select();
        },
        onPaste: (/** @type {ClipboardEvent} */ event) => {
          event.preventDefault();
          onPaste(event.clipboardData?.getData("text") ?? "", place);
        },
      }));
  /** @param {string} label */
  const tap = (label) => {
    set(active, label);
    setNext(active + 1);
  };

  return h(Fragment, null,
    h("div", { class: classes("boxes", cards.length > 4 && "many"), role: "group", "aria-label": t("cards") }, cards.map(box)),
    h("div", { class: "keypad", ...repeatable, role: "group", "aria-label": t("keypad") },
      labels.map((label) => h("button", { type: "button", onClick: () => tap(label) }, label))));
}
