// Steps through one search: the tree, the call stack, and the controls that move both.
import { h, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../preact.js";
import { Choices, IconButton, typing } from "../ui/controls.js";
import { useKeys } from "../ui/keys.js";
import { repeatable } from "../ui/tap-guard.js";
import { t } from "../words.js";
import { growTree, handText, momentAt } from "./search.js";
import { CallStack } from "./stack.js";
import { Tree } from "./tree.js";

/** @import { Trace, TraceEvent } from "../types.js" */

const speeds = [1, 4, 20, 200].map((value) => ({ value, name: `${value}×` }));
const slowestStep = 900;
const shortestFrame = 45;

/** @type {Record<string, string>} */
const narration = {
  start: "eventStart", move: "eventMove", order: "eventOrder", candidate: "eventCandidate",
  dead_end: "eventDeadEnd", return: "eventReturn", undo: "eventUndo", found: "eventFound",
};

/** @param {TraceEvent} event */
const narrate = (event) => t(narration[event.event], { move: event.text ?? "", hand: handText(event) });

/** @param {{trace: Trace}} props */
export function Player({ trace }) {
  const search = useMemo(() => growTree(trace), [trace]);
  const last = trace.events.length - 1;
  const [wanted, setStep] = useState(0);
  const [running, setRunning] = useState(false);
  const [speed, setSpeed] = useState(1);
  const step = Math.min(wanted, last);
  const moment = momentAt(search, step);

  const felt = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    felt.current?.scrollIntoView({ block: "nearest" }); // on a short screen the controls start out of sight
  }, []);
  useEffect(() => {
    if (step === last) setRunning(false);
    if (!running) return undefined;
    const frame = Math.max(shortestFrame, slowestStep / speed);
    const timer = setTimeout(() => setStep(step + Math.round((frame * speed) / slowestStep)), frame);
    return () => clearTimeout(timer);
  }, [running, step, speed]);
  /** @param {number} to */
  const jump = (to) => {
    setRunning(false);
    setStep(Math.max(0, to));
  };
  const toggle = () => {
    if (step === last) setStep(0);
    setRunning(!running);
  };
  useKeys((key) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) jump(step + by);
    return Boolean(by);
  });

  return h("div", { class: "search" },
    h("section", { ref: felt, class: "felt" },
      h(Tree, { moment, depth: search.depth }),
      h("p", { class: "narration", "aria-live": running ? "off" : "polite" }, step === last ? trace.message : narrate(moment.event)),
      h("input", {
        type: "range", min: 0, max: last, value: step, "aria-label": t("searchStep"), style: { "--share": step / last }, onInput: typing((to) => jump(Number(to))),
      }),
      h("div", { class: "transport", ...repeatable },
        h("small", null, t("positions", { count: moment.event.positions.toLocaleString("en") })),
        h("div", { class: "buttons" },
          h(IconButton, { icon: "first", label: t("toStart"), off: step === 0, onClick: () => jump(0) }),
          h(IconButton, { icon: "back", label: t("stepBack"), off: step === 0, onClick: () => jump(step - 1) }),
          h(IconButton, { icon: running ? "pause" : "run", label: running ? t("pause") : t("run"), onClick: toggle }),
          h(IconButton, { icon: "next", label: t("step"), off: step === last, onClick: () => jump(step + 1) }),
          h(IconButton, { icon: "last", label: t("toEnd"), off: step === last, onClick: () => jump(last) })),
        h(Choices, { name: "speed", label: t("speed"), choices: speeds, value: speed, onChange: (value) => setSpeed(Number(value)) }))),
    h("aside", null, h(CallStack, { moment }), h(Legend, null)));
}

const Legend = () =>
  h("ul", { class: "legend", "aria-hidden": true },
    h("li", { class: "live" }, t("onPath")), h("li", { class: "dead" }, t("deadEnd")), h("li", { class: "won" }, t("winning")));
