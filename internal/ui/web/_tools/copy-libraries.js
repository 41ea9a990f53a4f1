// Copies Preact and fflate from the pinned packages into the pages. With --check it only compares.
import { readFileSync, writeFileSync } from "node:fs";

const copies = {
  "static/preact/preact.js": "preact/dist/preact.mjs",
  "static/preact/hooks.js": "preact/hooks/dist/hooks.mjs",
  "static/preact/LICENSE": "preact/LICENSE",
  "site/fflate/fflate.js": "fflate/esm/browser.js",
  "site/fflate/LICENSE": "fflate/LICENSE",
};

for (const [name, source] of Object.entries(copies)) {
  const copy = new URL(`../${name}`, import.meta.url);
  // Browsers cannot import by package name, and the source maps are not shipped.
  const wanted = readFileSync(new URL(`node_modules/${source}`, import.meta.url), "utf8")
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/^\/\/# sourceMappingURL=.*\n?/m, "");
  if (!process.argv.includes("--check")) {
    writeFileSync(copy, wanted);
  } else if (readFileSync(copy, "utf8") !== wanted) {
    console.error(`${name} is not the pinned package's: run npm run copy-libraries`);
    process.exitCode = 1;
  }
}
