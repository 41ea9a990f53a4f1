// The frame around every page, and the list of pages.
import { LearnPage } from "./learn/page.js";
import { PlayPage } from "./play/page.js";
import { Fragment, h, useLayoutEffect, useRef, useState } from "./preact.js";
import { RacePage } from "./race/page.js";
import { addressOf, useRoute } from "./router.js";
import { ScoresPage } from "./scores/page.js";
import { SolvePage } from "./solve/page.js";
import { isMuted, setMuted } from "./sound.js";
import { useDarkTheme } from "./theme.js";
import { IconButton } from "./ui/controls.js";
import { Icon } from "./ui/icon.js";
import { RulesButton } from "./ui/rules.js";
import { t } from "./words.js";
import { WorksheetPage } from "./worksheet/page.js";

/** @import { Setup } from "./types.js" */
/** @typedef {{setup: Setup, query: URLSearchParams}} PageProps */

/**
 * A page's name is also its address, its icon and the key of its title. The first is the home page.
 * @type {{name: string, view: (props: PageProps) => import("./preact.js").Children, needsSolver?: boolean}[]}
 */
const pages = [
  { name: "play", view: PlayPage },
  { name: "race", view: RacePage },
  { name: "solve", view: SolvePage, needsSolver: true },
  { name: "learn", view: LearnPage, needsSolver: true },
  { name: "scores", view: ScoresPage },
  { name: "worksheet", view: WorksheetPage, needsSolver: true },
];

/** @param {{setup: Setup, switchLanguage: () => void}} props */
export function App({ setup, switchLanguage }) {
  const route = useRoute();
  const page = pages.find(({ name }) => name === route.page) ?? pages[0];
  const offered = pages.filter(({ needsSolver }) => setup.solver || !needsSolver);
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const shown = useRef(page);
  useLayoutEffect(() => {
    document.title = `${t(page.name)} · ${t("title")}`;
    if (shown.current === page) return;
    shown.current = page;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [page, setup]);

  return h(Fragment, null,
    h("header", { class: "top" },
      h("a", { class: "brand", href: addressOf("play") }, h("img", { src: "icon.svg", alt: "" }), t("title")),
      h("nav", { "aria-label": t("pages") }, offered.map(({ name }) =>
        h("a", { href: addressOf(name), "aria-current": name === page.name ? "page" : undefined }, h(Icon, { name }), t(name)))),
      h(Tools, { lang: setup.lang, switchLanguage })),
    h("main", { ref: main, tabIndex: -1, class: `page-${page.name}` },
      offered.includes(page) ? h(page.view, { setup, query: route.query }) : h("h1", { class: "panel empty" }, t("solverOff"))));
}

/** @param {{lang: string, switchLanguage: () => void}} props */
function Tools({ lang, switchLanguage }) {
  const [dark, toggleDark] = useDarkTheme();
  const [muted, showMuted] = useState(isMuted);
  const toggleMuted = () => {
    setMuted(!muted);
    showMuted(!muted);
  };
  return h("div", { class: "tools" },
    h("button", { class: "icon-button language", lang: lang === "zh" ? "en" : "zh-CN", onClick: switchLanguage }, t("otherLanguage")),
    h(IconButton, { icon: muted ? "muted" : "sound", label: t("mute"), pressed: muted, onClick: toggleMuted }),
    h(IconButton, { icon: dark ? "moon" : "sun", label: t("darkTheme"), pressed: dark, onClick: toggleDark }),
    h(RulesButton, null));
}
