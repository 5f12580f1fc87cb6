// Building elements, and changing them in place.

/** @import { Part } from "../types.js" */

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
 * Sets an element's text, and hides it if there is none.
 * @param {HTMLElement} element
 * @param {string} [text]
 */
export function write(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = !text;
}

/**
 * Keeps one child for each item. If the child with the focus goes, the one that takes its place has it.
 * @template T
 * @param {HTMLElement} element
 * @param {(item: T) => string} keyOf
 * @param {() => Part<T>} build
 * @returns {Part<T[]>}
 */
export function list(element, keyOf, build) {
  /** @type {Map<string, Part<T>>} */
  let parts = new Map();
  return {
    element,
    update(items) {
      const focused = [...element.children].findIndex((child) => child.contains(document.activeElement));
      const before = parts;
      parts = new Map(items.map((item) => [keyOf(item), before.get(keyOf(item)) ?? build()]));
      before.forEach((part, key) => parts.has(key) || part.element.remove());
      items.forEach((item) => parts.get(keyOf(item))?.update(item));
      [...parts.values()].forEach((part, i) => {
        if (element.children[i] !== part.element) element.insertBefore(part.element, element.children[i] ?? null);
      });
      if (focused < 0 || element.contains(document.activeElement)) return;
      const heir = element.children[focused] ?? element.firstElementChild ?? element.closest("[role=tabpanel]");
      const control = heir?.querySelector("button") ?? heir;
      if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    },
  };
}

/**
 * Names with their amounts.
 * @param {string} className
 * @returns {Part<[string, string | number][]>}
 */
export function figures(className) {
  const element = el("dl", className);
  return {
    element,
    update(pairs) {
      const rows = pairs.map(([name, amount]) => el("div", "", el("dt", "", name), el("dd", "", String(amount))));
      element.replaceChildren(...rows);
      element.hidden = !pairs.length;
    },
  };
}

/**
 * Moves among a row of controls with the arrows, Home and End.
 * @param {HTMLElement} row
 * @param {() => number} [columns] if the row wraps into a grid
 */
export function arrowKeys(row, columns) {
  row.addEventListener("keydown", (event) => {
    const controls = [...row.querySelectorAll("button")];
    const at = controls.findIndex((control) => control === event.target);
    const rows = columns && { ArrowUp: at - columns(), ArrowDown: at + columns() };
    /** @type {Record<string, number | undefined>} */
    const moves = {
      ArrowLeft: (at || controls.length) - 1,
      ArrowRight: (at + 1) % controls.length,
      Home: 0,
      End: controls.length - 1,
      ...rows,
    };
    const to = moves[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    controls[to]?.focus();
  });
}
