// The switch for all shows, and the button that skips those until a person is to move.

/** @import { Clock } from "../shows/clock.js" */
/** @import { View } from "../types.js" */

import { el, write } from "./dom.js";

/**
 * @param {Clock} clock
 * @param {() => void} switched
 */
export function switches(clock, switched) {
  const skip = el("button", "skip");
  const shows = Object.assign(el("button", "shows"), { role: "switch", ariaChecked: String(clock.on) });
  skip.addEventListener("click", () => (clock.skipping = true));
  const result = el("button", "result");
  result.addEventListener("click", () => clock.goOn());
  shows.addEventListener("click", () => {
    clock.on = !clock.on;
    shows.ariaChecked = String(clock.on);
    switched();
  });
  return {
    element: el("div", "switches", result, skip, shows),
    /**
     * @param {View} view
     * @param {string} phase
     */
    update({ words, seats, order, turn }, phase) {
      write(skip, words.skip);
      write(result, words.result);
      result.hidden = phase !== "last";
      if (phase === "last") result.focus({ preventScroll: true });
      write(shows, words.shows);
      skip.hidden = !clock.on || phase === "aiming" || (phase === "waiting" && seats[order[turn]].person);
    },
  };
}
