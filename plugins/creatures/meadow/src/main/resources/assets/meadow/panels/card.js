// What is told of one creature, and the pieces that go with it.

/** @import { Met, Part, Portrait, Words } from "../types.js" */

import { paintCreature, SIZE } from "../scene/creature.js";
import { el, figures, write } from "./dom.js";

const MOST_STARS = 5;

/**
 * A small picture, which is a silhouette until the creature is caught. Its name always stands beside it.
 * @returns {Part<Met>}
 */
export function thumbnail() {
  const element = Object.assign(el("canvas", "meadow-thumbnail"), { width: SIZE, height: SIZE, ariaHidden: "true" });
  const pen = /** @type {CanvasRenderingContext2D} */ (element.getContext("2d"));
  let painted = "";
  return {
    element,
    update({ creature: { sprite }, caught }) {
      const wanted = JSON.stringify([sprite, caught]);
      if (wanted === painted) return;
      painted = wanted;
      pen.clearRect(0, 0, SIZE, SIZE);
      paintCreature(pen, sprite, SIZE / 2, SIZE, { flat: caught ? undefined : "#232a38" });
    },
  };
}

/** @returns {Part<{ label: string, amount: number, most: number, text: string }>} */
export function meter() {
  const [name, figure, fill] = [el("span"), el("b"), el("span")];
  const element = el("div", "meadow-meter", name, figure, el("div", "", fill));
  element.role = "meter";
  return {
    element,
    update({ label, amount, most, text }) {
      write(name, label);
      write(figure, text);
      fill.style.width = `${(100 * amount) / most}%`;
      Object.assign(element, { ariaLabel: label, ariaValueNow: amount, ariaValueMax: most, ariaValueText: text });
    },
  };
}

/**
 * A stranger keeps its aptitudes and its habits to itself.
 * @param {...HTMLElement} extras what goes between the name and the aptitudes
 * @returns {Part<{ creature: Portrait, caption: string, words: Words, stranger?: boolean, ageless?: boolean }>}
 */
export function card(...extras) {
  const [over, name, flavour] = [el("span"), el("h2"), el("p", "meadow-flavour")];
  const [kind, rarity, level] = [el("li", "meadow-element"), el("li", "meadow-rarity"), el("span")];
  const aptitudes = figures("meadow-aptitudes");
  const chips = el("ul", "meadow-chips", kind, rarity);
  const title = el("div", "", el("p", "meadow-caption", over, level), name);
  return {
    element: el("div", "meadow-card", title, chips, ...extras, aptitudes.element, flavour),
    update({ creature, caption, words, stranger, ageless }) {
      write(over, caption);
      write(name, creature.name);
      write(kind, creature.elementName);
      write(rarity, creature.rarityName);
      write(level, ageless ? "" : `${words.level} ${creature.level}`);
      write(flavour, stranger ? "" : creature.flavour);
      kind.style.setProperty("--colour", creature.sprite.palette.body);
      rarity.dataset.stars = "★".repeat(Math.max(0, Math.min(MOST_STARS, creature.rank)));
      aptitudes.update(stranger ? [] : creature.aptitudes.map(({ name, amount }) => [name, amount]));
    },
  };
}
