// Building elements, and changing them only where something differs.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} [className]
 * @param {...(Node | string | false | undefined)} children
 */
export function el(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** @type {(element: Element, text?: string) => void} */
export function write(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(element: Element, name: string, value: string | number | boolean) => void} */
export function mark(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Sets how full a bar or a dial is, from 0 to 1.
 * @type {(element: HTMLElement, part: number) => void}
 */
export function fill(element, part) {
  const value = part.toFixed(2);
  if (element.style.getPropertyValue("--part") !== value) element.style.setProperty("--part", value);
}

/**
 * Gives a function that says whether what it is given differs from the last time.
 * What the server has not changed stays the same object.
 */
export function watcher() {
  /** @type {unknown[] | undefined} */
  let last;
  return (/** @type {unknown[]} */ ...now) => {
    const same = last?.length === now.length && last.every((old, i) => old === now[i]);
    last = now;
    return !same;
  };
}
