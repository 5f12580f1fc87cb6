// The wild creature, the odds of catching it, and what can be tried.

/** @import { Host, Term } from "/app/types.js" */
/** @import { Part, View } from "../types.js" */

import { buttons } from "./buttons.js";
import { card, meter } from "./card.js";
import { el, figures, write } from "./dom.js";

export const EXPLORE_ACTIONS = ["search", "throw", "bait", "tussle", "leave"];

/**
 * @param {Host} host
 * @returns {Part<View>}
 */
export function explorePanel(host) {
  const [chance, terms, matchup] = [meter(), figures("meadow-terms"), el("p", "meadow-matchup")];
  const about = card(chance.element, terms.element, matchup);
  const ally = card();
  ally.element.classList.add("meadow-foot");
  const quiet = el("p", "meadow-card meadow-quiet");
  const tries = buttons(host, EXPLORE_ACTIONS);

  /** @param {number} amount */
  const percent = (amount) => amount.toLocaleString(host.language(), { style: "percent", maximumFractionDigits: 1 });
  /** @param {Term} term */
  const amountOf = ({ operation, amount }) =>
    operation === "multiply"
      ? `×${amount.toLocaleString(host.language(), { maximumFractionDigits: 2 })}`
      : percent(amount);

  return {
    element: el("div", "meadow-place", tries.element, about.element, quiet, ally.element),
    update(view) {
      const { wild, words } = view;
      const own = view.pets[view.companion];
      tries.update(view);
      ally.element.hidden = !own;
      if (own) ally.update({ creature: own.creature, caption: words.companion, words });
      write(quiet, wild ? "" : words.quiet);
      about.element.hidden = !wild;
      if (!wild) return;
      const { total, lines } = wild.chance;
      about.update({ creature: wild.creature, caption: words.wild, words });
      chance.update({ label: words.chance, amount: total, most: 1, text: percent(total) });
      terms.update(lines.map((term) => [term.label, amountOf(term)]));
      write(matchup, wild.matchup > 0 ? words.advantage : wild.matchup < 0 ? words.disadvantage : words.even);
      matchup.dataset.matchup = String(wild.matchup);
    },
  };
}
