// The pages for the talent tree, and for which skills are carried.

/** @import { Page } from "./card.js" */

import { icon } from "../art/icons.js";
import { find } from "../book.js";
import { el } from "../dom.js";
import { card, choices, group } from "./card.js";

/** @type {Page} */
export function talents({ shown: { book, words }, sheet, act }) {
  const branches = book.branches.map(({ id: branch, name }) => {
    const own = choices(sheet, "learn").filter(({ id }) => find(book.talents, id)?.branch === branch);
    const cards = own.map(({ id, text, hint, lock }) => {
      const chosen = sheet.career?.talents.includes(id);
      return card({
        key: `learn/${id}`,
        title: text,
        lines: [hint],
        lock,
        chosen,
        choose: () => act("learn", { talent: id }),
      });
    });
    return group(name, "rows", cards);
  });
  return [el("p", "points", words.points, el("b", "", String(sheet.points))), el("div", "tree", ...branches)];
}

/** @type {Page} */
export function skills({ shown: { book, words, gauges }, sheet, place, pickPlace, act }) {
  const own = gauges.find(({ player }) => player === sheet.player);
  const at = Math.min(place, sheet.carried.length - 1);
  /** @param {string | undefined} id */
  function about(id) {
    const skill = find(book.skills, id);
    const costs = Object.entries(skill?.cost ?? {}).map(
      ([meter, cost]) => `${find(own?.meters ?? [], meter)?.label} ${cost}`,
    );
    return {
      art: icon(skill?.look.icon),
      title: skill?.name ?? id,
      lines: [skill?.about, el("em", "", costs.join(", "))],
    };
  }
  const places = sheet.carried.map((id, i) =>
    card({ ...about(id), key: `place/${i + 1}`, lines: [], chosen: i === at, choose: () => pickPlace(i) }),
  );
  const known = choices(sheet, "carry").map(({ id, lock }) =>
    card({ ...about(id), key: `carry/${id}`, lock, choose: () => act("carry", { skill: id, place: at + 1 }) }),
  );
  return [
    group(words.carried, "places", places),
    group(words.known, "grid", known),
    group(words.ultimate, "rows", [card({ ...about(own?.buttons.at(-1)?.skill), key: "ultimate", chosen: true })]),
  ];
}
