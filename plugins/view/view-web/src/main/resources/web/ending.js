// The last screen, with a chart of the journey, and the screen of a game that a mod has stopped.

/** @import { Problem, Series } from "./types.js" */
/** @import { Session } from "./session.js" */

import { h } from "/app/preact.js";
import { problemView } from "./mods.js";
import { MapView } from "./panels/map.js";
import { panelView } from "./panels/panel.js";
import { paragraphs } from "./prose.js";
import { exportLink } from "./saves.js";
import { newGame } from "./options.js";
import { number, say } from "./store.js";

/** @param {string} id of a panel */
export const isOfEnding = (id) => id === "ending" || id.startsWith("ending-");

/** @param {HTMLElement | null} element */
function focus(element) {
  element?.focus({ preventScroll: true });
}

/**
 * Whether a stat only counted time, and so would draw a straight line that says nothing.
 * @param {Series} series
 */
function isClock({ points }) {
  const [start, first] = points[0];
  const [end, last] = points[points.length - 1];
  const off = (/** @type {number[]} */ [tick, amount]) =>
    amount - first - ((last - first) * (tick - start)) / (end - start || 1);
  const rises = points.every(([, amount], i) => i === 0 || amount >= points[i - 1][1]);
  return rises && points.every((point) => Math.abs(off(point)) <= 0.15 * (last - first));
}

/** @param {Series} series */
function chart({ label, format, points }) {
  const amounts = points.map(([, amount]) => amount);
  const [low, most] = [Math.min(0, ...amounts), Math.max(...amounts)];
  const [start, end] = [points[0][0], points[points.length - 1][0]];
  const x = (/** @type {number} */ tick) => (100 * (tick - start)) / (end - start || 1);
  const y = (/** @type {number} */ amount) => 39 - (37 * (amount - low)) / (most - low || 1);
  const steps = `M0 ${y(amounts[0])}` + points.map(([tick, amount]) => `H${x(tick)}V${y(amount)}`).join("");
  const [first, last, peak] = [amounts[0], amounts[amounts.length - 1], most].map((n) => number(n, format));
  return h(
    "figure",
    null,
    h("figcaption", null, h("span", null, label), h("b", null, `${first} → ${last}`)),
    h(
      "svg",
      {
        viewBox: "0 0 100 40",
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": say("chart", { label, first, last, most: peak }),
      },
      h("path", { class: "area", d: `${steps}V40H0z` }),
      h("path", { class: "curve", d: steps }),
    ),
  );
}

/** @param {Session} session */
function again(session) {
  const { setting = "", seed } = session.parts?.about ?? {};
  return h(
    "div",
    { class: "buttons" },
    h("button", { class: "primary", onClick: () => newGame(setting, "") }, say("new-game")),
    h("button", { onClick: () => newGame(setting, String(seed)) }, say("same-seed")),
  );
}

/** @param {{ session: Session }} props */
export function Ending({ session }) {
  const parts = /** @type {NonNullable<Session["parts"]>} */ (session.parts);
  const panel = parts.order.includes("ending") ? parts["panel:ending"] : undefined;
  const { title = say("ended"), cards = [] } = panel?.kind === "cards" ? panel : {};
  const more = parts.order.filter((id) => id !== "ending" && isOfEnding(id)).map((id) => parts[`panel:${id}`]);
  const charts = parts.journey.filter((series) => !isClock(series)).map(chart);
  const image = cards.find((card) => card.image)?.image;
  const map = parts.order.includes("map") ? parts["panel:map"] : undefined;
  const stamps = new Set([parts.state.began, session.log.at(-1)?.stamp].filter(Boolean));
  return h(
    "section",
    {
      class: "ending card",
      tabIndex: -1,
      ref: focus,
      "aria-labelledby": "ending-title",
      "data-ending": parts.state.ending,
    },
    h(
      "div",
      { class: "epitaph" },
      image && h("img", { class: "scene", alt: "", src: session.asset(image) }),
      h("h2", { id: "ending-title" }, title),
      h(
        "div",
        { class: "prose" },
        cards.map((card) => [card.title && h("h3", null, card.title), paragraphs(card.text)]),
      ),
      more.map((other, i) => panelView(other, session, `ending-${i}`)),
      !parts.about.leads && h("p", { class: "prose" }, say("rematch-waiting")),
      again(session),
    ),
    (map || charts.length > 0) &&
      h(
        "div",
        { class: "journey" },
        h("h3", null, say("journey"), " ", h("small", null, [...stamps].join(" – "))),
        map?.kind === "map" && h("div", { inert: true }, h(MapView, { map, session })),
        h("div", { class: "charts" }, charts),
      ),
  );
}

/** @param {{ fault: Problem, session: Session }} props */
export function Fault({ fault, session }) {
  return h(
    "section",
    { class: "dialog card", role: "alertdialog", tabIndex: -1, ref: focus, "aria-labelledby": "fault-title" },
    h("h2", { id: "fault-title" }, say("faulted")),
    h("div", { class: "prose" }, problemView(fault), h("p", null, say("faulted-help"))),
    h(
      "div",
      { class: "buttons" },
      session.parts?.about.leads &&
        session.parts.state.suspects.map((mod, i) =>
          h(
            "button",
            { class: i ? "" : "primary", onClick: () => session.send({ type: "without", mod }) },
            say("without", { mod }),
          ),
        ),
      h("a", { class: "button", href: "#/" }, say("save-and-quit")),
      exportLink(session, "replay"),
    ),
  );
}
