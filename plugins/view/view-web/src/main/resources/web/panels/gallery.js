// The entries of a collection: a picture, a name, a line and some gauges for each.
/** @import { GalleryPanel, Row } from "../types.js" */
/** @import { Session } from "../session.js" */
import { h } from "/app/preact.js";
import { paragraphs } from "../prose.js";
import { number } from "../store.js";

/** @param {Row} row */
function meter({ id, label, format, amount, limit }) {
  if (format === "flag") return amount.total ? h("span", { key: id, class: "badge", "data-stat": id }, label) : null;
  const share = limit ? Math.max(0, Math.min(1, amount.total / (limit.total || 1))) : 0;
  return h(
    "div",
    { key: id, class: "meter", "data-stat": id },
    h("span", null, label),
    h("b", null, number(amount.total, format), limit && h("small", null, ` / ${number(limit.total, format)}`)),
    limit && h("span", { class: "gauge" }, h("span", { style: { width: `${100 * share}%` } })),
  );
}

/**
 * @param {GalleryPanel} panel
 * @param {Session} session
 */
export function gallery({ items }, session) {
  return h(
    "div",
    { class: "gallery" },
    items.map(({ id, card, rows }) =>
      h(
        "article",
        { key: id, "data-entry": id },
        card.image && h("img", { alt: "", src: session.asset(card.image) }),
        h("div", { class: "prose" }, h("h3", null, card.title), card.text && paragraphs(card.text), rows.map(meter)),
      ),
    ),
  );
}
