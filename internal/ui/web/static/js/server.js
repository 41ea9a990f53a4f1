// Requests to the app, wherever it runs.
import { useEffect, useState } from "./preact.js";
import { recall } from "./storage.js";
import { request } from "./transport.js";
import { t } from "./words.js";

/**
 * @template T
 * @typedef {{value: T, error?: undefined} | {value?: undefined, error: string}} Reply
 */

/**
 * Asks the app. It never throws: an error is a sentence for the player.
 * @template T
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal] stops the work; the reply is then an error that is not worth showing
 * @returns {Promise<Reply<T>>}
 */
export async function ask(path, body, signal) {
  try {
    const value = await request(path, body ?? {}, recall("lang", ""), signal);
    return value.error ? { error: value.error } : { value };
  } catch {
    return { error: t("offline") };
  }
}

/**
 * Asks whenever the request or anything in `when` changes. The last reply stays until the next comes.
 * A request whose reply is no longer wanted is stopped.
 * @template T
 * @param {string | null} path null asks nothing
 * @param {object | undefined} body
 * @param {unknown[]} when
 * @returns {{value?: T, error?: string, waiting?: boolean}}
 */
export function useReply(path, body, when) {
  const [reply, setReply] = useState(/** @type {{value?: T, error?: string, waiting?: boolean}} */ ({}));
  useEffect(() => {
    const stopper = new AbortController();
    setReply((last) => (path ? { ...last, waiting: true } : {}));
    if (path) ask(path, body, stopper.signal).then((latest) => stopper.signal.aborted || setReply(latest));
    return () => stopper.abort();
  }, [path, JSON.stringify(body), ...when]);
  return reply;
}
