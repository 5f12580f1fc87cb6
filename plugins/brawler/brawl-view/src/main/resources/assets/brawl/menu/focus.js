// Moving among buttons by where they are on screen.

/** @type {Record<string, [number, number] | undefined>} */
export const WAYS = { left: [-1, 0], right: [1, 0], jump: [0, -1], drop: [0, 1] };

/**
 * The nearest of some buttons that lies wholly one way from another. One that is in line with it is preferred.
 * @type {(from: Element, buttons: HTMLElement[], way: [number, number]) => HTMLElement | undefined}
 */
export function neighbour(from, buttons, [dx, dy]) {
  const a = from.getBoundingClientRect();
  const scored = buttons.map((button) => {
    const b = button.getBoundingClientRect();
    const ahead = dx ? (dx > 0 ? b.left - a.right : a.left - b.right) : dy > 0 ? b.top - a.bottom : a.top - b.bottom;
    const aside = Math.max(0, ...(dx ? [b.top - a.bottom, a.top - b.bottom] : [b.left - a.right, a.left - b.right]));
    return { button, score: ahead < -1 || (dx && aside) ? Infinity : ahead + aside / 10 };
  });
  return scored.filter(({ score }) => score < Infinity).sort((one, other) => one.score - other.score)[0]?.button;
}
