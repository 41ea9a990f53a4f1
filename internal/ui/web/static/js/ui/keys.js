// Single keys as shortcuts.
import { useLayoutEffect } from "../preact.js";

/**
 * Offers each key pressed outside a text field or a dialog. The handler returns whether it took the key.
 * @param {(key: string) => boolean} handler
 */
export function useKeys(handler) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const offer = (event) => {
      const isElsewhere = event.target instanceof Element && event.target.closest("input, select, dialog");
      if (!isElsewhere && !event.ctrlKey && !event.metaKey && !event.altKey && handler(event.key)) event.preventDefault();
    };
    addEventListener("keydown", offer);
    return () => removeEventListener("keydown", offer);
  });
}
