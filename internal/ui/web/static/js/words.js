// The sentences of the pages, which all come from the server.

/** @type {Record<string, string>} */
let words = {};

/** @param {Record<string, string>} inOneLanguage */
export function setWords(inOneLanguage) {
  words = inOneLanguage;
}

/**
 * Returns a sentence with each {name} filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export const t = (key, values = {}) => (words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
