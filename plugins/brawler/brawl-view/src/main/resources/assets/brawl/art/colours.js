// Mixing colours. Content may give any CSS colour; one that the browser cannot read counts as grey.

import { lerp } from "../maths.js";

const probe = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
);

/** @type {Map<string, number[]>} */
const known = new Map();

/** @param {string} colour */
function channels(colour) {
  let found = known.get(colour);
  if (!found) {
    probe.fillStyle = "grey";
    probe.fillRect(0, 0, 1, 1);
    probe.fillStyle = colour;
    probe.fillRect(0, 0, 1, 1);
    known.set(colour, (found = [...probe.getImageData(0, 0, 1, 1).data.slice(0, 3)]));
  }
  return found;
}

export const INK = "#150f24";

/** @type {(from: string, to: string, part: number) => string} */
export const mix = (from, to, part) =>
  `rgb(${channels(from).map((channel, i) => Math.round(lerp(channel, channels(to)[i], part)))})`;

/** @type {(colour: string, part?: number) => string} */
export const dark = (colour, part = 0.35) => mix(colour, INK, part);

/** @type {(colour: string, part?: number) => string} */
export const pale = (colour, part = 0.35) => mix(colour, "#fff", part);

/** @type {(colour: string, opacity: number) => string} */
export const faint = (colour, opacity) => `rgba(${channels(colour)},${opacity})`;
