// A map with places to click, the way travelled, and travellers. A style transition glides them between frames.

/** @import { MapPanel, Place, Point, Traveller } from "../types.js" */
/** @import { Session } from "../session.js" */

import { h } from "/app/preact.js";
import { say } from "../store.js";

/** @param {{ map: MapPanel, session: Session }} props */
export function MapView({ map, session }) {
  const { width, height, image, areas, places, travellers } = map;
  const trail = [...(session.parts?.trail ?? []), ...travellers.slice(0, 1).map(({ at }) => at)];

  /** @param {Point} point */
  const position = ({ x, y }) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });

  /** @param {string | undefined} icon */
  const marker = (icon) => (icon ? h("img", { alt: "", src: session.asset(icon) }) : h("span", { class: "dot" }));

  /** @param {Place} place */
  const placeView = ({ id, label, note, icon, at, input }) => {
    const aimedAt = travellers.some(({ target }) => target?.x === at.x && target.y === at.y);
    const edge = at.x < 0.1 * width ? "west" : at.x > 0.88 * width ? "east" : "";
    return h(
      "button",
      {
        key: id,
        class: `place ${edge} ${aimedAt ? "target" : ""}`,
        style: position(at),
        "data-place": id,
        "aria-disabled": !input,
        onClick: () => input && session.act(input),
      },
      marker(icon),
      label && h("span", { class: "name" }, label, note && h("small", null, ` ${note}`)),
    );
  };

  /** @param {Traveller} traveller */
  const travellerView = ({ id, icon, at, target }) =>
    h(
      "div",
      {
        key: id,
        class: `traveller ${target ? "moving" : ""} ${target && target.x < at.x ? "westward" : ""}`,
        style: position(at),
      },
      marker(icon),
    );

  return h(
    "section",
    { class: "map card", "aria-label": say("map"), style: { "--ratio": width / height } },
    image && h("img", { class: "land", alt: "", src: session.asset(image) }),
    h(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
      areas.map(({ centre, width, height, round, colour }) =>
        h("rect", {
          x: centre.x - width / 2,
          y: centre.y - height / 2,
          width,
          height,
          rx: round ? width : 0,
          ry: round ? height : 0,
          fill: `#${colour.toString(16).padStart(6, "0")}`,
        }),
      ),
      h("polyline", { class: "trail", points: trail.map(({ x, y }) => `${x},${y}`).join(" ") }),
      // Drawn from the target back, so that the dashes stand still as the traveller uses them up.
      travellers.map(
        ({ at, target }) => target && h("line", { class: "route", x1: target.x, y1: target.y, x2: at.x, y2: at.y }),
      ),
    ),
    places.map(placeView),
    travellers.map(travellerView),
  );
}
