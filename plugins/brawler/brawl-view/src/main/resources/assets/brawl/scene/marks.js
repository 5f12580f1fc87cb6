// What is shown on and over an actor, about its feet: its statuses and its health.

/** @import { Pen } from "../art/pen.js" */
/** @import { Figure } from "../types.js" */

import { INK, faint } from "../art/colours.js";
import { dial } from "../art/giants.js";
import { iconOutline } from "../art/icons.js";
import { TURN, clamp, noise, times } from "../maths.js";

/** @type {(count: number, figure: Figure, phase: number, draw: (x: number, y: number, part: number) => void) => void} */
const rising = (count, { width, height }, phase, draw) =>
  times(count, (i) => {
    const part = (phase + i / count) % 1;
    draw(1.1 * width * (noise(i + 7 * Math.floor(phase + i / count)) - 0.5), -height * (0.15 + 0.95 * part), part);
  });

/** @type {Record<string, (pen: Pen, figure: Figure, colour: string, now: number) => void>} */
export const STATUSES = {
  // This one is drawn under the figure, as a halo of its own shape.
  outline() {},

  bubbles: (pen, figure, colour, now) =>
    rising(6, figure, now / 1100, (x, y, part) => {
      pen.oval(x, y, 2 + 4 * part, 2 + 4 * part, faint(colour, 0.5 * (1 - part)), false);
      pen.ring(x, y, 2 + 4 * part, 2 + 4 * part, faint(colour, 1 - part ** 2), 1.5);
    }),

  flames: (pen, figure, colour, now) =>
    rising(8, figure, now / 650, (x, y, part) =>
      pen.with({ x, y, scale: 1.2 - part, alpha: 0.8, lit: true }, () =>
        pen.shape("M0 6Q-10 0 1-18 1-8 5-4 8 3 0 6", colour, false),
      ),
    ),

  stars: (pen, { height }, colour, now) =>
    times(3, (i) => {
      const angle = now / 170 + (TURN * i) / 3;
      pen.with({ x: 20 * Math.cos(angle) - 6, y: 5 * Math.sin(angle) - height - 12, scale: 0.55 }, () =>
        pen.shape(iconOutline("star"), colour),
      );
    }),

  clock(pen, { width, height }, colour, now) {
    pen.with({ alpha: 0.7 }, () => dial(pen, 0, -height / 2, 0.62 * Math.max(width, height), now / 3000, colour));
  },

  sparks: (pen, figure, colour, now) =>
    rising(6, figure, now / 900, (x, y, part) => pen.glow(x, y, 9, colour, 1.4 - part)),
};

/** @type {(pen: Pen, figure: Figure, part: number, colour: string) => void} */
export function drawBar(pen, { width, height }, part, colour) {
  const across = clamp(width, 44, 90);
  pen.with({ x: -across / 2, y: -height - 20, outline: 0 }, () => {
    pen.box(-1.5, -1.5, across + 3, 7, INK, 3);
    pen.box(0, 0, across * clamp(part), 4, colour, 2);
  });
}
