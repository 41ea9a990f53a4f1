// Joining a room, or opening one.
import { classes, h, useState } from "../preact.js";
import { ask } from "../server.js";
import { recall, remember } from "../storage.js";
import { Fan, sampleHand } from "../ui/card.js";
import { Choices, Problem, Switch, submitting, typing, verbatim } from "../ui/controls.js";
import { DeckFields, deckIn } from "../ui/deck-form.js";
import { t } from "../words.js";
import { enter, tickets } from "./tickets.js";

/** @import { Setup } from "../types.js" */

/**
 * Someone who comes with a code is asked only for a name.
 * @param {{setup: Setup, code: string}} props
 */
export const Entrance = ({ setup, code }) =>
  h("div", { class: classes("entrance", code && "invited") }, h(JoinForm, { invitedTo: code }), !code && h(HostForm, { setup }));

/**
 * Asks for a ticket, once however often the button is tapped.
 * @param {string} path
 * @param {"host" | "code"} role
 */
function useAdmission(path, role) {
  const [{ waiting, error }, setState] = useState(/** @type {{waiting?: boolean, error?: string}} */ ({}));
  /** @param {object} request */
  const apply = async (request) => {
    if (waiting) return;
    setState({ waiting: true });
    /** @type {import("../server.js").Reply<import("./types.js").Ticket>} */
    const reply = await ask(path, request);
    setState({ error: reply.error });
    if (reply.value) enter(role, reply.value);
  };
  return { waiting, error, apply };
}

/** @param {{label: string, name: string, value: string, onInput: (text: string) => void, more?: object}} props */
const Field = ({ label, name, value, onInput, more }) =>
  h("label", { class: "setting" }, label, h("input", { ...verbatim, class: "field", name, value, required: true, onInput: typing(onInput), ...more }));

/** @param {{invitedTo: string}} props */
function JoinForm({ invitedTo }) {
  const [code, setCode] = useState(invitedTo);
  const [name, setName] = useState(() => recall("name", ""));
  const { waiting, error, apply } = useAdmission("race/join", "code");
  const [latest] = tickets();
  const join = () => {
    remember("name", name);
    const held = tickets().find(({ address }) => address.endsWith(`code=${code.trim().toUpperCase()}`));
    if (held) enter("code", { code: held.code, token: held.token });
    else apply({ code, name });
  };
  return h("form", { class: "felt join", onSubmit: submitting(join) },
    h(Fan, { cards: sampleHand([3, 3, 8, 8]) }),
    h("h1", null, t("joinTitle")),
    h(Field, { label: t("roomCode"), name: "code", value: code, onInput: setCode, more: { autocapitalize: "characters" } }),
    h(Field, { label: t("yourName"), name: "name", value: name, onInput: setName, more: { enterkeyhint: "go" } }),
    h(Problem, { text: error }),
    h("button", { class: "button primary large", "aria-disabled": waiting }, t("join")),
    latest && !invitedTo && h("a", { class: "button", href: latest.address }, t("backToRoom", { code: latest.code })));
}

/** @param {{setup: Setup}} props */
function HostForm({ setup }) {
  const first = { kind: "devices", hands: "10", seconds: "60", plays: false, name: recall("name", "") };
  const [form, setForm] = useState(() => ({ ...first, ...recall("race", /** @type {{teams?: string}} */ ({})) }));
  const { waiting, error, apply } = useAdmission("race/open", "host");
  /** @type {(name: string) => (value: unknown) => void} */
  const set = (name) => (value) => setForm((last) => ({ ...last, [name]: value }));
  const projector = form.kind === "projector";
  const deck = deckIn(setup, form);
  const teams = form.teams ?? t("sampleTeams");
  const open = () => {
    remember("race", form);
    apply({
      deck, hands: count(form.hands), seconds: count(form.seconds), projector,
      host_name: form.plays ? form.name : "", teams: teams.split("\n").filter((line) => line.trim()),
    });
  };
  const kinds = [
    { value: "devices", name: t("onDevices"), about: t("aboutDevices") },
    { value: "projector", name: t("onProjector"), about: t("aboutProjector") },
  ];
  const numeric = { inputmode: "numeric" };

  return h("form", { class: "panel host-form", onSubmit: submitting(open) },
    h("h2", null, t("hostTitle")),
    h(Choices, { name: "kind", label: t("raceKind"), tiles: true, choices: kinds, value: form.kind, onChange: set("kind") }),
    h(DeckFields, { fields: setup.forms.race, upfront: true, deck, onChange: (key, value) => set(key)(value) }),
    h("div", { class: "settings" },
      h(Field, { label: t("handCount"), name: "hands", value: form.hands, onInput: set("hands"), more: numeric }),
      h(Field, { label: t("secondsEach"), name: "seconds", value: form.seconds, onInput: set("seconds"), more: numeric }),
      !projector && h(Switch, { label: t("hostPlays"), on: form.plays, onChange: set("plays") })),
    !projector && form.plays && h(Field, { label: t("yourName"), name: "host", value: form.name, onInput: set("name") }),
    projector && h("label", { class: "setting" }, t("teamNames"),
      h("textarea", { class: "field", name: "teams", rows: 3, spellcheck: false, value: teams, onInput: typing(set("teams")) })),
    h(Problem, { text: error }),
    h("button", { class: "button primary large", "aria-disabled": waiting }, t("openRoom")));
}

/**
 * Reads a count. Anything else becomes 0, to which the server replies with the range that it takes.
 * @param {string} text
 */
function count(text) {
  const digits = String(text).normalize("NFKC").trim();
  return /^\d{1,6}$/.test(digits) ? Number(digits) : 0;
}
