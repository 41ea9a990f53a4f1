// What the class book's screens have in common.
import { h, useState } from "../preact.js";
import { addressOf } from "../router.js";
import { saveFile } from "../save-file.js";
import { Icon } from "../ui/icon.js";
import { t } from "../words.js";

/** @import { Children } from "../preact.js" */
/** @import { Mark, Work } from "./types.js" */

/**
 * Returns the address of a class, or of a screen within it.
 * @param {string} id
 * @param {Record<string, string>} [within]
 */
export const classAddress = (id, within = {}) => addressOf("class", { class: id, ...within });

/**
 * Goes on from a form that has done its work, so that Back does not lead to it again.
 * @param {string} address
 */
export const moveOn = (address) => location.replace(address);

/** @param {{back?: string, backTo?: string, title: string, children?: Children}} props */
export const Heading = ({ back, backTo = t("class"), title, children }) =>
  h("div", { class: "class-heading" },
    back && h("a", { class: "icon-button", href: back, "aria-label": t("classBackTo", { page: backTo }) }, h(Icon, { name: "back" })),
    h("h1", null, h("bdi", null, title)),
    children);

/** @param {{title: string, kind?: string, children?: Children}} props */
export const Section = ({ title, kind = "", children }) => h("section", { class: `panel column ${kind}` }, h("h2", null, title), children);

/** @param {{children?: Children}} props */
export const Note = ({ children }) => h("p", { class: "aside" }, children);

/** @param {string | number} time */
export const dayOf = (time) => new Date(time).toLocaleDateString(document.documentElement.lang, { month: "short", day: "numeric" });

/** @param {Work} work */
export const aboutWork = (work) => [work.kindName, dayOf(work.at), work.for].filter(Boolean).join(" · ");

/** @param {number} seconds */
export const minutesOf = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export const markSigns = { right: "✓", wrong: "✗", blank: "○", nochance: "–", "": "" };

/** @param {Mark} mark */
export const markName = (mark) => t({ right: "markRight", wrong: "markWrong", blank: "markBlank", nochance: "markNoChance", "": "markNone" }[mark]);

/** @param {{mark: Mark}} props */
export const MarkSign = ({ mark }) => (mark ? h("span", { class: `mark is-${mark}`, role: "img", "aria-label": markName(mark), title: markName(mark) }, markSigns[mark]) : null);

/** @type {Map<string, string>} */
const drafts = new Map();

/**
 * Text that outlasts a look at another screen. It holds children's names, so it is not put in the browser's storage.
 * @param {string} key
 * @returns {[string, (text: string) => void]}
 */
export function useDraft(key) {
  const [text, setText] = useState(drafts.get(key) ?? "");
  return [text, (changed) => {
    drafts.set(key, changed);
    setText(changed);
  }];
}

/** @param {{name: string, text: string} | undefined} file */
export const saveText = (file) => file && saveFile(file.name, new Blob([file.text], { type: file.name.endsWith(".csv") ? "text/csv" : "application/json" }));

/**
 * A button that asks for a file, and passes on its name and its bytes in base64. Of a file past the app's limit, it
 * reads only enough to be refused.
 * @param {{label: string, name: string, primary?: boolean, onFile: (name: string, content: string) => void}} props
 */
export function FileButton({ label, name, primary, onFile }) {
  const pastAnyLimit = 33 << 20;
  /** @param {Event} event */
  const onChange = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onloadend = () => {
      input.value = ""; // so that the same file can be chosen again
      onFile(file.name, String(reader.result ?? "").split(",")[1] ?? "");
    };
    reader.readAsDataURL(file.slice(0, pastAnyLimit));
  };
  return h("label", { class: primary ? "button file primary" : "button file" }, label, h("input", { type: "file", name, onChange }));
}
