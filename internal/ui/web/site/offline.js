// Has sw.js keep the site on the device, and moves to a new version at a moment when that costs the user nothing.
import { load } from "./modules.js";
import { request } from "./transport.js";

export async function keepOffline() {
  // A page that came by plain http, or in a private window, may have none. It then needs the network to open.
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => {});
  if (!registration) return;

  let hasAsked = false;
  let isReplaced = false;
  const renew = async () => {
    if (!(isReplaced || registration.waiting) || !(await isAtRest())) return;
    hasAsked = true;
    if (isReplaced) location.reload();
    else registration.waiting?.postMessage("take over");
  };
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isReplaced = hasAsked; // the first version takes over unasked
    renew(); // a round may have begun meanwhile
  });
  renew();
  addEventListener("hashchange", renew);
  // An app on a home screen may not be loaded again for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));

  // Whoever has installed the site wants all of it offline.
  await navigator.serviceWorker.ready;
  if (matchMedia("(display-mode: standalone)").matches) load(BUILD.tools).catch(() => {});
}

/** The user has just come to a page with nothing on it yet, and has no round or race. */
const isAtRest = async () => !/\?|race/.test(location.hash) && (await request("round", {}, "")).phase === "ready";
