// A row of buttons for some of the actions on offer.

/** @import { Action, Host } from "/app/types.js" */
/** @import { Part, View } from "../types.js" */

import { el, list, write } from "./dom.js";

/**
 * A locked button can still be focused, so that its reason can be read out.
 * @param {Host} host
 * @returns {Part<Action & { busy: boolean, hint?: string }>}
 */
function button(host) {
  const [text, reason] = [el("span"), el("small")];
  const element = el("button", "", text, reason);
  return {
    element,
    update(action) {
      write(text, action.text);
      write(reason, action.lock ?? action.hint);
      element.dataset.action = action.id;
      element.classList.toggle("meadow-locked", Boolean(action.lock));
      element.ariaDisabled = String(action.busy || Boolean(action.lock));
      element.onclick = () => action.busy || action.lock || host.act(action.id);
    },
  };
}

/**
 * @param {Host} host
 * @param {string[]} ids
 * @returns {Part<View>}
 */
export function buttons(host, ids) {
  const row = list(
    el("div", "meadow-buttons"),
    (action) => action.id,
    () => button(host),
  );
  return {
    element: row.element,
    update({ actions, busy, words }) {
      const offered = ids.flatMap((id) => actions.filter((action) => action.id === id));
      row.update(offered.map((action) => ({ ...action, busy, hint: words[`hint-${action.id}`] })));
    },
  };
}
