// A hero's buttons, which show what is ready. On a touch screen the first player's are the right half of the pad.

/** @import { Controls, Device } from "../input/controls.js" */
/** @import { Gauges, Sheet, Shown } from "../types.js" */

import { icon } from "../art/icons.js";
import { find, playerColour } from "../book.js";
import { el, fill, mark } from "../dom.js";
import { keyCap } from "../input/keys.js";

/** @type {(shown: Shown, gauges: Gauges, sheet: Sheet, controls: Controls, device: Device) => { element: HTMLElement, update(shown: Shown): void }} */
export function buttons({ book }, { player, buttons: skills }, sheet, controls, device) {
  const names = sheet.actions.press?.parameters[0].choices ?? [];

  /** @type {(id: string, picture: string | undefined) => HTMLElement} */
  function button(id, picture) {
    const cap = keyCap(device.seat, id);
    const element = el("button", "", icon(picture), cap && el("kbd", "", cap));
    const name = find(names, id)?.text;
    Object.assign(element, { ariaLabel: name, title: name, tabIndex: -1 });
    element.dataset.button = id;
    element.onpointerdown = (event) => {
      event.preventDefault();
      controls.press(device, id);
      if (id === "attack") device.attacking = true;
    };
    // A screen reader clicks with no pointer.
    element.onclick = ({ detail }) => detail === 0 && controls.press(device, id);
    return element;
  }

  const slots = skills.map(({ skill }, i) =>
    button(i === skills.length - 1 ? "ultimate" : `skill-${i + 1}`, find(book.skills, skill)?.look.icon),
  );
  const weapon = find(book.figures, `hero/${sheet.hero}`)?.look.shape === "ranger" ? "bow" : "sword";
  const element = el("div", "deck", button("jump", "jump"), button("attack", weapon), ...slots);
  element.dataset.player = String(player);
  element.style.setProperty("--own", playerColour(player));

  return {
    element,
    update({ gauges }) {
      gauges
        .find((own) => own.player === player)
        ?.buttons.forEach(({ skill, ready, cooldown }, i) => {
          fill(slots[i], cooldown / (find(book.skills, skill)?.cooldown || 1));
          mark(slots[i], "data-ready", ready);
        });
    },
  };
}
