// The parts of Preact that the pages use.
export { Fragment, h, render } from "../preact/preact.js";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../preact/hooks.js";

/** @typedef {import("../preact/preact.js").ComponentChildren} Children */

/**
 * Joins the class names that apply.
 * @param {(string | false | null | undefined)[]} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");
