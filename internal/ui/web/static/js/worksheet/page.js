// A form that downloads a printable worksheet.
import { h, useState } from "../preact.js";
import { saveFile } from "../save-file.js";
import { ask } from "../server.js";
import { recall, remember } from "../storage.js";
import { Fan, sampleHand } from "../ui/card.js";
import { Choices, Problem, submitting, typing, verbatim } from "../ui/controls.js";
import { DeckFields, deckIn } from "../ui/deck-form.js";
import { LiveRoundWarning, useRoundAtStake } from "../ui/live-round.js";
import { t } from "../words.js";

/** @typedef {{pdf: string, name: string, message: string}} Sheet */

const usual = { title: "", count: "10", versions: "1", seed: "", paper: "a4" };
const papers = [{ value: "a4", name: "A4" }, { value: "letter", name: "Letter" }];

/** @param {Sheet} sheet */
function download({ pdf, name }) {
  const bytes = Uint8Array.from(atob(pdf), (character) => character.charCodeAt(0));
  saveFile(name, new Blob([bytes], { type: "application/pdf" }));
}

/** @param {import("../app.js").PageProps} props */
export function WorksheetPage({ setup }) {
  // The seed is not remembered, so that the next visit gives new hands.
  const [form, setForm] = useState(() => ({ ...usual, ...recall("worksheet", usual), seed: "" }));
  const [outcome, setOutcome] = useState(/** @type {{value?: Sheet, error?: string, waiting?: boolean}} */ ({}));
  const roundAtStake = useRoundAtStake();
  /** @type {(name: string) => (value: unknown) => void} */
  const set = (name) => (value) => setForm((last) => ({ ...last, [name]: value }));
  const deck = deckIn(setup, form);
  /** @param {boolean} upfront */
  const deckFields = (upfront) => h(DeckFields, { fields: setup.forms.paper, upfront, deck, onChange: (key, value) => set(key)(value) });
  const make = async () => {
    if (outcome.waiting) return;
    remember("worksheet", form);
    setOutcome({ waiting: true });
    /** @type {import("../server.js").Reply<Sheet>} */
    const reply = await ask("worksheet", { deck, title: form.title, count: form.count, versions: form.versions, seed: form.seed, paper: form.paper });
    if (reply.value) download(reply.value);
    setOutcome(reply);
  };
  /** @type {(name: "count" | "versions" | "seed", label: string, placeholder?: string) => import("../preact.js").Children} */
  const numberField = (name, label, placeholder) => h("label", { class: "setting" }, label,
    h("input", { ...verbatim, class: "field", name, inputMode: "numeric", required: !placeholder, placeholder, value: form[name], onInput: typing(set(name)) }));

  return h("div", { class: "menu" },
    h("section", { class: "felt hero" }, h(Fan, { cards: sampleHand([2, 4, 6, 8]) }), h("h1", null, t("sheetTagline")), h("p", null, t("sheetAbout"))),
    h("form", { class: "panel", onSubmit: submitting(make) },
      roundAtStake && h(LiveRoundWarning, null),
      h("input", { ...verbatim, class: "field", name: "title", "aria-label": t("sheetTitle"), placeholder: t("sheetTitle"), value: form.title, onInput: typing(set("title")) }),
      deckFields(true),
      numberField("count", t("sheetCount")),
      numberField("versions", t("sheetVersions")),
      h("details", { class: "more" },
        h("summary", null, t("more")),
        h(Choices, { name: "paper", label: t("sheetPaper"), choices: papers, value: form.paper, onChange: set("paper") }),
        deckFields(false),
        numberField("seed", t("sheetSeed"), t("sheetAnySeed"))),
      h(Problem, { text: outcome.error }),
      h("div", { role: "status" }, outcome.value && h("p", { class: "warning" }, outcome.value.message)),
      h("button", { class: "button primary large", "aria-disabled": outcome.waiting }, t("sheetDownload"))));
}
