// How far each hero has come towards the gate; or, while there is a boss, its health.

/** @import { Actor, Shown } from "../types.js" */

import { icon } from "../art/icons.js";
import { find, playerColour } from "../book.js";
import { el, mark, watcher, write } from "../dom.js";
import { measure, meter } from "./plate.js";

export function route() {
  const [title, way, health] = [el("h3"), el("div", "way"), meter("", "boss")];
  const element = el("section", "route", title, way, health);
  const changed = watcher();
  /** @type {{ actor: number, pin: HTMLElement }[]} */
  let pins = [];
  let length = 1;

  return {
    element,

    /** @param {Shown} shown */
    update({ level, outing, gauges, sprites, book, words }) {
      if (!level) return;
      const boss = sprites.find(({ figure }) => find(book.figures, figure)?.boss);
      const wave = outing.fighting ? `${words.wave} ${outing.waves} / ${level.waves}` : level.name;
      write(title, boss ? find(book.figures, boss.figure)?.name : wave);
      mark(element, "data-boss", Boolean(boss));
      mark(health, "aria-label", title.textContent ?? "");
      if (boss) measure(health, 100 * boss.health, 100);
      if (!changed(level, words, ...gauges.map(({ actor }) => actor))) return;
      length = level.gate;
      pins = gauges.map(({ player, actor }) => {
        const pin = Object.assign(el("i"), {
          role: "meter",
          ariaLabel: `${words.player} ${player}`,
          ariaValueMax: level.width,
        });
        pin.dataset.player = String(player);
        pin.style.background = playerColour(player);
        return { actor, pin };
      });
      way.replaceChildren(icon("gate"), ...pins.map(({ pin }) => pin));
    },

    /** @param {Map<number, Actor>} actors as they have just been drawn */
    draw(actors) {
      for (const { actor, pin } of pins) {
        const x = Math.round(actors.get(actor)?.x ?? 0);
        mark(pin, "aria-valuenow", x);
        pin.style.left = `${Math.min(100, Math.round((100 * x) / length))}%`;
      }
    },
  };
}
