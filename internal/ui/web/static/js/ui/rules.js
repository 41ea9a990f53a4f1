// The rules, in a dialog.
import { Fragment, h, useRef } from "../preact.js";
import { t } from "../words.js";
import { Fan, sampleHand } from "./card.js";
import { Button, IconButton } from "./controls.js";

export function RulesButton() {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  return h(Fragment, null,
    h(IconButton, { icon: "help", label: t("rules"), onClick: () => dialog.current?.showModal() }),
    h("dialog", { ref: dialog, class: "panel", "aria-labelledby": "rules-title" },
      h(Fan, { cards: sampleHand([1, 2, 3, 4]) }),
      h("h2", { id: "rules-title" }, t("rules")),
      h("ul", null,
        [...t("rulesText").split("\n"), t("rulesTap")].map((line) => h("li", null, line)),
        h("li", { class: "keyboard-only" }, t("rulesKeys"))),
      h(Button, { label: t("close"), primary: true, onClick: () => dialog.current?.close() })));
}
