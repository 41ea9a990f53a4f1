// Copies Preact from the pinned package into the pages. With --check it only compares.
import { readFileSync, writeFileSync } from "node:fs";

const copies = { "preact.js": "dist/preact.mjs", "hooks.js": "hooks/dist/hooks.mjs", LICENSE: "LICENSE" };

for (const [name, source] of Object.entries(copies)) {
  const copy = new URL(`../static/preact/${name}`, import.meta.url);
  // Browsers cannot import by package name, and the source maps are not shipped.
  const wanted = readFileSync(new URL(`node_modules/preact/${source}`, import.meta.url), "utf8")
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/^\/\/# sourceMappingURL=.*\n?/m, "");
  if (!process.argv.includes("--check")) {
    writeFileSync(copy, wanted);
  } else if (readFileSync(copy, "utf8") !== wanted) {
    console.error(`${name} is not the pinned package's: run npm run copy-preact`);
    process.exitCode = 1;
  }
}
