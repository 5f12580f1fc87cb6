// The row of tabs. A tab's id is also the word for its name.

/** @import { Part, View } from "../types.js" */

import { arrowKeys, el, write } from "./dom.js";

/**
 * @template {string} Id
 * @param {Record<Id, Part<View>>} panels
 * @param {(id: Id) => void} selected
 * @returns {Part<View> & { select(id: Id): void }}
 */
export function tabs(panels, selected) {
  const all = /** @type {Id[]} */ (Object.keys(panels)).map((id) => {
    const tab = Object.assign(el("button"), { id: `meadow-tab-${id}`, role: "tab" });
    const panel = Object.assign(panels[id].element, { id: `meadow-${id}`, role: "tabpanel", tabIndex: -1 });
    tab.dataset.tab = id;
    tab.setAttribute("aria-controls", panel.id);
    panel.setAttribute("aria-labelledby", tab.id);
    tab.onclick = tab.onfocus = () => select(id);
    return { id, tab, panel };
  });
  const element = el("div", "meadow-tabs", ...all.map(({ tab }) => tab));
  element.role = "tablist";
  arrowKeys(element);

  /** @param {Id} chosen */
  function select(chosen) {
    for (const { id, tab, panel } of all) {
      tab.ariaSelected = String(id === chosen);
      tab.tabIndex = id === chosen ? 0 : -1;
      panel.hidden = id !== chosen;
    }
    selected(chosen);
  }

  return { element, select, update: ({ words }) => all.forEach(({ id, tab }) => write(tab, words[id])) };
}
