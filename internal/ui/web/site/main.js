// The site's page: the served app's pages, and what keeps them on the device.
import "../static/js/main.js";
import { isReady } from "./engine.js";
import { keepOffline } from "./offline.js";

// Without this a browser may clear what is stored. Firefox asks the user, so wait until they have begun.
addEventListener("click", () => navigator.storage?.persist?.().catch(() => {}), { once: true });

if (!BUILD.isFile) isReady.then(keepOffline);
