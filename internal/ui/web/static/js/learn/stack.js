// The calls in progress at one moment, the first at the top, like the rows of the tree.
import { classes, h } from "../preact.js";
import { t } from "../words.js";
import { closes, handText } from "./search.js";

/** @param {{moment: import("./search.js").Moment}} props */
export function CallStack({ moment }) {
  const { method } = moment.path[0].event;
  const open = closes(moment.event) ? moment.path.slice(0, -1) : moment.path;
  // The exhaustive method never calls itself: its branches are the loops of one call.
  const frames = method === "exhaustive"
    ? [{ call: open[0], trying: open.slice(1) }]
    : open.map((call, depth) => ({ call, trying: open.slice(depth + 1, depth + 2) }));
  return h("section", { class: "panel stack" },
    h("h2", null, t("stack")),
    h("ol", { class: classes(moment.fate === "won" && "won") }, frames.map(({ call, trying }) =>
      h("li", { key: call.opened },
        h("code", null, `${method}(${handText(call.event)})`),
        trying.map(({ event }) => h("small", null, event.text ?? handText(event)))))));
}
