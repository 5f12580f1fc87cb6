export const TURN = 2 * Math.PI;

/** @type {(value: number, low?: number, high?: number) => number} */
export const clamp = (value, low = 0, high = 1) => Math.max(low, Math.min(high, value));

/** @type {(from: number, to: number, part: number) => number} */
export const lerp = (from, to, part) => from + (to - from) * part;

/** @type {(part: number) => number} */
export const easeOut = (part) => 1 - (1 - part) ** 3;

/** @type {(low: number, high: number) => number} */
export const between = (low, high) => lerp(low, high, Math.random());

/**
 * A number from 0 to 1 that looks random, and is always the same for one seed.
 * @param {number} seed
 */
export const noise = (seed) => Math.abs(Math.sin(seed * 91.37 + 4.1) * 24571.3) % 1;

/** @type {(count: number, each: (index: number) => unknown) => void} */
export function times(count, each) {
  for (let index = 0; index < count; index++) each(index);
}
