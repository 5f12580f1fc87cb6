// The icons of skills, items and buttons, as outlines 24 by 24.

import { pick } from "../book.js";

/** @type {Record<string, string>} */
const ICONS = {
  gem: "M7 3h10l5 7-10 12L2 10zM8 10l4 7 4-7z",
  drop: "M12 1q8 10 8 14a8 8 0 0 1-16 0q0-4 8-14zM7 15q0 4 4 5-2-2-2-5z",
  hourglass: "M5 2h14v4l-5 6 5 6v4H5v-4l5-6-5-6zM8 5l2 3h4l2-3zM12 14l-3 4h6z",
  forward: "M2 4l10 8-10 8zM12 4l11 8-11 8z",
  cross: "M9 2h6v7h7v6h-7v7H9v-7H2V9h7z",
  star: "M12 1l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z",
  burst: "M12 0l2 7 7-4-4 7 7 2-7 2 4 7-7-4-2 7-2-7-7 4 4-7-7-2 7-2-4-7 7 4zM12 9l-3 3 3 3 3-3z",
  wing: "M2 21Q2 5 23 2q-1 5-6 7h3q-2 4-7 5h3q-3 4-9 4z",
  dash: "M13 4l10 8-10 8v-5H7V9h6zM1 9h4v6H1zM3 4h7v2H3zM3 18h7v2H3z",
  rise: "M15 1l7 9h-5Q16 20 2 23q10-5 10-13H7z",
  spin: "M12 2a10 10 0 1 0 10 11h-4a6 6 0 1 1-2-5l-3 3h10V1l-4 4q-3-3-7-3z",
  hide: "M8 2l4 2 4-2 6 4-4 4v5l4 4-5 3-5-2-5 2-5-3 4-4v-5L2 6z",
  tusk: "M2 16Q16 17 20 1q5 21-16 22z",
  feather: "M22 2q0 14-14 16l-4 5-2-1 12-13-8 6Q5 4 22 2z",
  cog: "M10 1h4l1 4 3-2 3 3-2 3 4 1v4l-4 1 2 3-3 3-3-2-1 4h-4l-1-4-3 2-3-3 2-3-4-1v-4l4-1-2-3 3-3 3 2zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  shard: "M14 0l6 10-9 14-6-11zM13 5l-4 8 2 5z",
  sword: "M22 2v5L12 16l3 3-2 2-4-4-5 5-2-2 5-5-4-4 2-2 3 3 9-10z",
  bow: "M3 3q19-1 18 18l-2 1Q19 5 2 5zM22 2v7l-3-3L6 19v3H2v-4h3L18 5l-3-3z",
  coat: "M8 2l4 4 4-4 7 5-3 5-2-1v11h-5V9h-2v13H6V11l-2 1-3-5z",
  charm: "M4 1h2l6 7 6-7h2l-6 9a7 7 0 1 1-4 0zM12 13l-3 4 3 3 3-3z",
  jump: "M12 2l10 10h-6v5H8v-5H2zM8 19h8v3H8z",
  bag: "M8 2h8l-2 4q8 5 8 12 0 4-4 4H6q-4 0-4-4 0-7 8-12zM9 8v2h6V8z",
  gate: "M3 22V11a9 9 0 0 1 18 0v11h-4V11a5 5 0 0 0-10 0v11z",
  hero: "M12 2a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM3 22q0-8 9-8t9 8z",
  keys: "M8 3h8v8H8zM0 13h7v8H0zM8 13h8v8H8zM17 13h7v8h-7z",
  lock: "M6 10V8a6 6 0 0 1 12 0v2h2v12H4V10zM9 10h6V8a3 3 0 0 0-6 0z",
  tick: "M2 13l3-3 4 4L19 4l3 3L9 20z",
  close: "M5 2l7 7 7-7 3 3-7 7 7 7-3 3-7-7-7 7-3-3 7-7-7-7z",
};

/** @param {string | undefined} name */
export const iconOutline = (name) => pick(ICONS, name) ?? ICONS.gem;

/** @type {(name: string | undefined, colour?: string) => SVGSVGElement} */
export function icon(name, colour = "") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.style.color = colour;
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", iconOutline(name));
  return svg;
}
