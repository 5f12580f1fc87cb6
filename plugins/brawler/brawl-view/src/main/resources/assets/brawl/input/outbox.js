// Sends actions at once while they are few, and never more than the server allows.

/** @import { Host } from "/app/types.js" */
/** @import { Send } from "../types.js" */

/** No second holds more than these two together, which leaves the page room for its own messages within 30. */
const [BURST, PER_SECOND] = [6, 21];

/** @param {Host} host */
export function outbox(host) {
  /** @type {Map<string, Parameters<Send>>} */
  const waiting = new Map();
  let allowed = BURST;
  let counted = performance.now();

  function flush() {
    const now = performance.now();
    allowed = Math.min(BURST, allowed + ((now - counted) * PER_SECOND) / 1000);
    counted = now;
    for (const [key, message] of waiting) {
      if (allowed < 1) return;
      allowed--;
      waiting.delete(key);
      host.act(...message);
    }
  }

  /**
   * Of those that have to wait, a newer pace replaces an older, and a button that is pressed twice counts once.
   * @type {Send}
   */
  function send(action, values, player) {
    waiting.set(JSON.stringify([action, player, action !== "steer" && values]), [action, values, player]);
    flush();
  }

  return { send, flush };
}
