export * from "../../_tools/node_modules/preact/src/index.js";
