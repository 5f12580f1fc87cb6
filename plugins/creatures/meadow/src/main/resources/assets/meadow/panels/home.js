// The companion, what can be done for it, and the others who live here.

/** @import { Host } from "/app/types.js" */
/** @import { Part, Portrait, View } from "../types.js" */

import { buttons } from "./buttons.js";
import { card, meter, thumbnail } from "./card.js";
import { el, list, write } from "./dom.js";

const CARE = ["feed", "pet", "play", "name"];
export const HOME_ACTIONS = [...CARE, "companion", "release"];

/**
 * @param {Host} host
 * @returns {Part<{ creature: Portrait, pet: string, view: View }>}
 */
function housemate(host) {
  const [picture, name, level] = [thumbnail(), el("span"), el("small")];
  const take = el("button", "", picture.element, el("span", "", name, " ", level));
  const release = el("button", "", "×");
  return {
    element: el("li", "", take, release),
    update({ creature, pet, view: { words, actions, busy } }) {
      /** @type {(button: HTMLElement, id: string, label: string, sure: () => boolean) => void} */
      const offer = (button, id, label, sure) => {
        const action = actions.find((offered) => offered.id === id);
        const locked = busy || !action || Boolean(action.lock);
        button.dataset.action = id;
        button.dataset.pet = pet;
        button.title = action?.lock ?? label;
        button.ariaLabel = `${label}: ${creature.name} ${level.textContent}`;
        button.ariaDisabled = String(locked);
        button.onclick = () => !locked && sure() && host.act(id, { pet });
      };
      picture.update({ creature, caught: true });
      write(name, creature.name);
      write(level, `${words.level} ${creature.level}`);
      offer(take, "companion", words["take-along"], () => true);
      offer(release, "release", words.release, () => confirm(`${creature.name}\n${words["release-sure"]}`));
    },
  };
}

/**
 * @param {Host} host
 * @returns {Part<View>}
 */
export function homePanel(host) {
  const [happiness, experience] = [meter(), meter()];
  const about = card(happiness.element, experience.element);
  const care = buttons(host, CARE);
  const heading = el("p", "meadow-caption");
  const others = list(
    el("ul", "meadow-pets"),
    ({ pet }) => pet,
    () => housemate(host),
  );
  const foot = el("div", "meadow-foot", heading, others.element);
  return {
    element: el("div", "meadow-place", care.element, about.element, foot),
    update(view) {
      const { pets, companion, words } = view;
      const own = pets[companion];
      const all = pets.map(({ creature, id }) => ({ creature, pet: id, view }));
      care.update(view);
      others.update(all.filter((_, place) => place !== companion));
      write(heading, pets.length > 1 ? words["take-along"] : words.alone);
      about.element.hidden = !own;
      if (!own) return;
      about.update({ creature: own.creature, caption: words.companion, words });
      happiness.update({ label: words.happiness, amount: own.happiness, most: 100, text: `${own.happiness}/100` });
      const text = `${own.experience}/${own.needed}`;
      experience.update({ label: words.experience, amount: own.experience, most: own.needed, text });
    },
  };
}
