// Every creature that has been met, newest first. The grid is one stop for Tab, and the arrows move within it.

/** @import { Met, Part, View, Words } from "../types.js" */

import { card, thumbnail } from "./card.js";
import { arrowKeys, el, list, write } from "./dom.js";

/** @param {{ seed: string, form: number }} creature */
const keyOf = ({ seed, form }) => `${seed}/${form}`;

/**
 * @param {(seed: string) => void} choose
 * @returns {Part<Met & { chosen: boolean, words: Words }>}
 */
function entry(choose) {
  const [picture, name] = [thumbnail(), el("span")];
  const element = el("button", "", picture.element, name);
  return {
    element,
    update({ creature, caught, chosen, words }) {
      picture.update({ creature, caught });
      write(name, creature.name);
      element.dataset.seed = creature.seed;
      element.dataset.caught = String(caught);
      element.ariaLabel = `${creature.name}: ${caught ? words.caught : words.uncaught}`;
      element.ariaCurrent = String(chosen);
      element.tabIndex = chosen ? 0 : -1;
      element.onclick = element.onfocus = () => choose(keyOf(creature));
    },
  };
}

/** @returns {Part<View>} */
export function codexPanel() {
  const [tally, picture, about] = [el("p", "meadow-caption"), thumbnail(), card()];
  const older = el("p", "meadow-flavour");
  const grid = list(
    el("div", "meadow-grid"),
    ({ creature }) => keyOf(creature),
    () => entry(choose),
  );
  about.element.prepend(picture.element);
  about.element.ariaLive = "polite";
  arrowKeys(grid.element, () => getComputedStyle(grid.element).gridTemplateColumns.split(" ").length);

  /** @type {View} */
  let view;
  /** @type {string | undefined} */
  let picked;

  /** @param {string} seed */
  function choose(seed) {
    picked = seed;
    draw();
  }

  function draw() {
    const { codex, totals, forgotten, words } = view;
    const chosen = codex.find(({ creature }) => keyOf(creature) === picked) ?? codex.at(-1);
    write(tally, `${words.befriended} ${totals.caught} · ${words.seen} ${totals.seen}`);
    write(older, forgotten);
    grid.update(codex.toReversed().map((met) => ({ ...met, chosen: met === chosen, words })));
    about.element.hidden = !chosen;
    if (!chosen) return;
    const caption = chosen.caught ? words.caught : words.uncaught;
    picture.update(chosen);
    about.update({ creature: chosen.creature, caption, words, stranger: !chosen.caught, ageless: true });
  }

  return {
    element: el("div", "meadow-codex", el("div", "meadow-foot", tally, grid.element, older), about.element),
    update(latest) {
      if (latest.codex === view?.codex && latest.totals === view.totals) return;
      view = latest;
      draw();
    },
  };
}
