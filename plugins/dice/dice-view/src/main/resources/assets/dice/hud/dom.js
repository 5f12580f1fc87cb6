// Building elements, and the small pictures that several of them share.

import { inkOn, PIPS } from "../scene/paint.js";

/** Strokes on a grid of 24. */
const ICONS = new Map(
  Object.entries({
    throw: "M2 20Q5 7 12 7M15 5l6 2-2 6-6-2zM17 9h.01",
    nudge: "M2 12h8M7 9l3 3-3 3M13 8h8v8h-8zM17 12h.01",
    flip: "M4 10a8 8 0 0 1 15-2M20 3v5h-5M20 14a8 8 0 0 1-15 2M4 21v-5h5",
    swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
    reshape: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
    seal: "M12 3l8 3v6q0 6-8 9-8-3-8-9V6zM9 12l2 2 4-4",
    pour: "M5 8h11v12H5zM16 10h4v7h-4M5 8q-1-4 3-4 2-2 4 0 5-1 4 4M9 12v5M12 12v5",
  }),
);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
export function el(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Sets an element's text only if it differs, so that a screen reader does not hear it twice.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} colour
 */
export function tint(element, colour) {
  element.style.setProperty("--seat", colour);
  element.style.setProperty("--on-seat", inkOn(colour));
  return element;
}

/** @param {string} kind of move */
export function icon(kind) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  path.setAttribute("d", ICONS.get(kind) ?? "");
  svg.append(path);
  return svg;
}

/**
 * @param {number} pips none for a die that is not on the table
 * @param {string} [colour]
 */
export function face(pips, colour = "#f6ecd4") {
  const spots = PIPS[pips].map(([column, row]) => {
    const spot = el("i");
    spot.style.gridArea = `${row + 2} / ${column + 2}`;
    return spot;
  });
  return tint(Object.assign(el("span", "face", ...spots), { role: "img", ariaLabel: String(pips) }), colour);
}

/**
 * Replaces an element's children. If one had the focus, the new one with the same `data-key` takes it.
 * @param {HTMLElement} element
 * @param {Node[]} children
 */
export function refill(element, children) {
  const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  element.replaceChildren(...children);
  const heir = [...element.querySelectorAll("button")].find((button) => button.dataset.key === focused);
  heir?.focus({ preventScroll: true });
}
