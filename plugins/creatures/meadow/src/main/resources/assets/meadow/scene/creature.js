// A creature's sprite, in a pose.

/** @import { Sprite } from "../types.js" */
/** @import { Pen } from "./pixels.js" */

import { stamp } from "./pixels.js";

export const SIZE = 16;

const [BODY, SHADE, FACE, PATTERN, OUTLINE] = "12345";

/**
 * A tall eye narrows to its lowest cell, and a small one fades. The two middle columns are the mouth.
 * @param {string} cells
 */
function withEyesShut(cells) {
  return cells.replaceAll(FACE, (cell, at) => {
    if (Math.abs((at % SIZE) + 0.5 - SIZE / 2) < 1) return cell;
    if (cells[at + SIZE] === FACE) return BODY;
    return cells[at - SIZE] === FACE ? cell : SHADE;
  });
}

/**
 * @param {Pen} pen
 * @param {Sprite} sprite
 * @param {number} x
 * @param {number} y where its feet are
 * @param {{ scale?: number, squash?: number, lean?: number, shut?: boolean, flat?: string }} pose
 *   `flat` is one colour for all of it
 */
export function paintCreature(pen, { cells, palette }, x, y, { shut, flat, ...pose }) {
  const marks = shut ? withEyesShut(cells) : cells;
  const rows = Array.from({ length: SIZE }, (_, row) => marks.slice(row * SIZE, (row + 1) * SIZE));
  const colours = {
    [BODY]: flat ?? palette.body,
    [SHADE]: flat ?? palette.shade,
    [FACE]: flat ?? palette.face,
    [PATTERN]: flat ?? palette.pattern,
    [OUTLINE]: flat ?? palette.outline,
  };
  stamp(pen, { rows, colours }, x, y, pose);
}
