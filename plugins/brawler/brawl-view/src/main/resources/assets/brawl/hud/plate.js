// A hero's portrait, level, meters and statuses.

/** @import { Gauges, Sheet, Shown } from "../types.js" */

import { portrait } from "../art/figures.js";
import { colourOf, find, playerColour } from "../book.js";
import { el, fill, mark, watcher, write } from "../dom.js";

/** @type {(label: string, id: string) => HTMLElement} */
export function meter(label, id) {
  const element = el("div", "meter", el("span"), el("i", "", label));
  Object.assign(element, { role: "meter", ariaLabel: label, title: label });
  element.dataset.meter = id;
  return element;
}

/** @type {(element: HTMLElement, amount: number, limit: number) => void} */
export function measure(element, amount, limit) {
  fill(element, amount / (limit || 1));
  mark(element, "aria-valuenow", Math.ceil(amount));
  mark(element, "aria-valuemax", Math.ceil(limit));
  write(element.children[0], `${Math.ceil(amount)} / ${Math.ceil(limit)}`);
}

/** @type {(shown: Shown, gauges: Gauges, sheet: Sheet) => { element: HTMLElement, update(shown: Shown): void }} */
export function plate({ book, words }, { player, actor, meters }, { hero, career, needed }) {
  const figure = find(book.figures, `hero/${hero}`);
  const bars = new Map(meters.map(({ id, label }) => [id, meter(label, id)]));
  const experience = meter(words.experience, "experience");
  const statuses = el("ul", "statuses");
  const face = el("div", "face", figure && portrait(figure), el("b", "", String(career?.level)));
  const element = el(
    "section",
    "plate",
    face,
    el("div", "bars", el("h3", "", figure?.name), ...bars.values(), experience, statuses),
  );
  element.dataset.player = String(player);
  element.style.setProperty("--own", playerColour(player));
  measure(experience, career?.experience ?? 0, needed);
  const changed = watcher();

  return {
    element,
    update({ gauges, sprites }) {
      for (const { id, amount, limit } of gauges.find((own) => own.player === player)?.meters ?? []) {
        const bar = bars.get(id);
        bar?.toggleAttribute("hidden", !limit?.total);
        if (bar) measure(bar, amount.total, limit?.total ?? 0);
      }
      const held = sprites.find(({ id }) => id === actor)?.statuses ?? [];
      if (!changed(...held)) return;
      statuses.replaceChildren(
        ...held.map((id) => {
          const status = find(book.statuses, id);
          const chip = el("li", "", status?.name);
          chip.style.color = status?.look.colour ?? colourOf(id);
          return chip;
        }),
      );
    },
  };
}
