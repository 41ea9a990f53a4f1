export * from "../../_tools/node_modules/preact/hooks/src/index.js";
