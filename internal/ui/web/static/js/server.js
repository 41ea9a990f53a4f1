// Requests to the server. Paths are relative, so that a proxy may offer the app under any path.
import { useEffect, useState } from "./preact.js";
import { recall } from "./storage.js";
import { t } from "./words.js";

const patience = 15_000;

/**
 * @template T
 * @typedef {{value: T, error?: undefined} | {value?: undefined, error: string}} Reply
 */

/**
 * Asks the app. It never throws: an error is a sentence for the player.
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Reply<T>>}
 */
export async function ask(path, body) {
  const lang = recall("lang", "");
  const headers = new Headers({ "Make24-Page": "1", "Content-Type": "application/json" });
  if (lang) headers.set("Accept-Language", lang);
  try {
    const response = await fetch(`app/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body ?? {}),
      signal: AbortSignal.timeout(patience),
    });
    const value = await response.json();
    return value.error ? { error: value.error } : { value };
  } catch {
    return { error: t("offline") };
  }
}

/**
 * Asks whenever the request or anything in `when` changes. The last reply stays until the next comes.
 * @template T
 * @param {string | null} path null asks nothing
 * @param {object | undefined} body
 * @param {unknown[]} when
 * @returns {{value?: T, error?: string, waiting?: boolean}}
 */
export function useReply(path, body, when) {
  const [reply, setReply] = useState(/** @type {{value?: T, error?: string, waiting?: boolean}} */ ({}));
  useEffect(() => {
    let wanted = true;
    setReply((last) => (path ? { ...last, waiting: true } : {}));
    if (path) ask(path, body).then((latest) => wanted && setReply(latest));
    return () => {
      wanted = false;
    };
  }, [path, JSON.stringify(body), ...when]);
  return reply;
}
