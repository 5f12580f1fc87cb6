// The pages for what is worn, and what can be made.

/** @import { Item } from "../types.js" */
/** @import { Context, Page } from "./card.js" */

import { icon } from "../art/icons.js";
import { colourOf, find } from "../book.js";
import { el } from "../dom.js";
import { card, choices, group } from "./card.js";

/** @param {Item | undefined} item */
const picture = (item) => icon(item?.look.icon, item && (item.look.colour ?? colourOf(item.id)));

/** @type {(context: Context, amount: number, sign?: string) => string} */
function number({ language }, amount, sign = "") {
  const digits = Math.abs(amount).toLocaleString(language, { maximumFractionDigits: 2 });
  return amount < 0 ? `−${digits}` : sign + digits;
}

/** What an item adds to the attributes that are shown. @type {(context: Context, item: Item | undefined) => HTMLElement | undefined} */
function gains(context, item) {
  const terms = context.sheet.attributes.flatMap(({ id, label }) => [
    ...(item?.add[id] ? [`${label} ${number(context, item.add[id], "+")}`] : []),
    ...(item?.multiply[id] ? [`${label} ${number(context, item.multiply[id], "×")}`] : []),
  ]);
  return terms.length ? el("em", "", terms.join(", ")) : undefined;
}

/** @param {Context} context */
function attributes(context) {
  const rows = context.sheet.attributes.map(({ id, label, amount }) => {
    const terms = amount.lines
      .filter((term) => term.amount !== (term.operation === "multiply" ? 1 : 0))
      .map((term, i) =>
        i
          ? `${number(context, term.amount, term.operation === "multiply" ? "×" : "+")} ${term.label}`
          : number(context, term.amount),
      );
    const row = el(
      "p",
      "",
      label,
      el("b", "", number(context, amount.total)),
      ...(terms.length > 1 ? terms.map((term) => el("small", "", term)) : []),
    );
    row.dataset.attribute = id;
    return row;
  });
  return group(undefined, "attributes", rows);
}

/** @type {Page} */
export function gear(context) {
  const { shown, sheet, act } = context;
  const { book, words, bag } = shown;
  const worn = book.slots.map(({ id, name }) => {
    const item = find(book.items, sheet.career?.worn[id]);
    const lines = item ? [gains(context, item) ?? item.about, sheet.actions.unequip?.text] : [words.empty];
    const choose = item && (() => act("unequip", { slot: id }));
    return card({
      key: `unequip/${id}`,
      art: picture(item),
      title: item?.name ?? name,
      lines,
      chosen: Boolean(item),
      choose,
    });
  });
  const spare = choices(sheet, "equip").map(({ id, text, hint, lock }) => {
    const item = find(book.items, id);
    const title = bag[id] > 1 ? `${text} ×${bag[id]}` : text;
    return card({
      key: `equip/${id}`,
      art: picture(item),
      title,
      lines: [gains(context, item), hint],
      lock,
      choose: () => act("equip", { item: id }),
    });
  });
  return [
    attributes(context),
    group(words.worn, "grid", worn),
    group(words.bag, "grid", spare.length ? spare : [el("p", "", words["no-gear"])]),
  ];
}

/** @type {Page} */
export function craft(context) {
  const { shown, sheet, act } = context;
  const { book, words, bag } = shown;
  /** @type {(item: Item | undefined, count: string, className?: string) => HTMLElement} */
  const chip = (item, count, className = "") =>
    el("span", `chip ${className}`, picture(item), `${item?.name} ${count}`);
  const held = book.items.filter(({ id }) => bag[id]).map((item) => chip(item, `×${bag[item.id]}`));
  const recipes = choices(sheet, "craft").map(({ id, text, hint, lock }) => {
    const item = find(book.items, id);
    const parts = Object.entries(item?.recipe ?? {}).map(([part, count]) =>
      chip(find(book.items, part), `${bag[part] ?? 0}/${count}`, bag[part] >= count ? "" : "short"),
    );
    const lines = [hint, gains(context, item), el("span", "chips", ...parts)];
    const choose = lock ? undefined : () => act("craft", { item: id });
    return card({ key: `craft/${id}`, art: picture(item), title: text, lines, choose });
  });
  return [
    group(words.bag, "chips", held.length ? held : [el("p", "", words["no-parts"])]),
    group(undefined, "grid", recipes),
  ];
}
