// Picks the drawing for a panel's kind, and holds the small ones.

/** @import { VNode } from "/app/preact.js" */
/** @import { CardsPanel, Panel, PixelsPanel } from "../types.js" */
/** @import { Session } from "../session.js" */

import { h } from "/app/preact.js";
import { paragraphs } from "../prose.js";
import { Actions } from "./actions.js";
import { breakdownTable } from "./breakdown.js";
import { Custom } from "./custom.js";
import { gallery } from "./gallery.js";
import { Log } from "./log.js";
import { MapView } from "./map.js";
import { Stats } from "./stats.js";

/**
 * @param {Panel} panel
 * @param {Session} session
 * @param {string} key
 * @returns {VNode<any>}
 */
export function panelView(panel, session, key) {
  switch (panel.kind) {
    case "stats":
      return h(Stats, { key, rows: panel.rows, session });
    case "log":
      return h(Log, { key, lines: panel.lines });
    case "actions":
      return h(Actions, { key, actions: panel.actions.filter(({ id }) => !session.isTaken("actions", id)), session });
    case "map":
      return h(MapView, { key, map: panel, session });
    case "custom":
      return h(Custom, {
        key: key + panel.script,
        panel,
        session,
        plain: () => panelView(panel.plain, session, "plain"),
      });
    case "cards":
    case "gallery": {
      const body = panel.kind === "cards" ? cards(panel, session) : gallery(panel, session);
      return panel.folded
        ? h("details", { key, class: "panel card", "data-panel": key }, h("summary", null, panel.title), body)
        : titled(key, panel.title, body);
    }
    case "forecast":
      return titled(key, panel.title, breakdownTable(panel.amount, panel.format));
    case "pixels":
      return titled(key, panel.title, pixels(panel));
  }
}

/**
 * @param {string} key
 * @param {string | undefined} title
 * @param {import("/app/preact.js").ComponentChildren} body
 */
function titled(key, title, body) {
  return h("section", { key, class: "panel card", "data-panel": key }, title && h("h2", null, title), body);
}

/**
 * @param {CardsPanel} panel
 * @param {Session} session
 */
function cards(panel, session) {
  return panel.cards.map(({ title, image, text }) =>
    h(
      "article",
      null,
      image && h("img", { alt: "", src: session.asset(image) }),
      h("div", { class: "prose" }, title && h("h3", null, title), paragraphs(text)),
    ),
  );
}

/** @param {PixelsPanel} panel */
function pixels({ title, width, colours }) {
  const box = `0 0 ${width} ${Math.ceil(colours.length / width)}`;
  const cells = colours.map((argb, i) => {
    const fill = `rgb(${(argb >> 16) & 255} ${(argb >> 8) & 255} ${argb & 255} / ${(argb >>> 24) / 255})`;
    return argb >>> 24 ? h("rect", { x: i % width, y: Math.floor(i / width), width: 1, height: 1, fill }) : null;
  });
  return h("svg", { class: "pixels", viewBox: box, role: "img", "aria-label": title }, cells);
}
