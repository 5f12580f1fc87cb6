// Taking an opponent's seat, and giving one back.

/** @import { Host } from "/app/types.js" */
/** @import { View } from "../types.js" */

import { el, refill } from "./dom.js";

/** @param {Host} host */
export function seating(host) {
  const element = el("div", "seating");
  let listed = "";

  /**
   * @param {string} action
   * @param {string} text
   * @param {string} [seat]
   */
  function button(action, text, seat) {
    const control = el("button", action, text);
    control.dataset.key = seat ?? action;
    control.addEventListener("click", () => host.act(action, seat ? { seat } : {}));
    return control;
  }

  return {
    element,
    /** @param {View} view */
    update({ actions }) {
      const [sit, stand] = ["sit", "stand"].map((id) => actions.find((action) => action.id === id));
      const listing = JSON.stringify([sit, stand]);
      if (listing === listed) return;
      listed = listing;
      const back = stand?.parameters[0].choices?.map(({ id, text }) => button("stand", `${stand.text}: ${text}`, id));
      refill(element, [...(sit ? [button("sit", sit.text)] : []), ...(back ?? [])]);
    },
  };
}
