// What is walked on, for the floor and the ledges alike, and what lights the sky.

/** @import { Pen } from "./pen.js" */

import { noise, times } from "../maths.js";
import { dark, mix, pale } from "./colours.js";
import { dial } from "./giants.js";

/**
 * Each dresses a strip from x = 0 to `width`, whose surface is at y = 0.
 * @type {Record<string, (pen: Pen, width: number, depth: number, colour: string, accent: string) => void>}
 */
export const GROUNDS = {
  grass(pen, width, depth, colour, accent) {
    times((width * (depth - 30)) / 2600, (i) => {
      const size = 3 + 9 * noise(i + 0.3);
      pen.oval(20 + (width - 40) * noise(i), 34 + (depth - 44) * noise(i + 0.6), size, 0.55 * size, pale(colour, 0.06));
    });
    times(width / 14 - 1, (i) => pen.oval(14 * i + 12, 10, 12, 6 + 9 * noise(i), dark(accent, 0.5)));
    pen.box(0, -2, width, 11, dark(accent, 0.15));
    pen.box(0, -2, width, 3, accent);
    times(width / 6 - 1, (i) =>
      pen.polygon([6 * i, 0, 6 * i + 8 * noise(i), -3 - 10 * noise(i + 0.5) ** 3, 6 * i + 5, 0], accent),
    );
  },

  plates(pen, width, depth, colour, accent) {
    const count = Math.max(1, Math.round(width / 70));
    const each = width / count;
    times(count, (i) => {
      pen.box(each * i + 1, 0, each - 2, 22, pale(colour, 0.13 + 0.06 * noise(i)), 2);
      for (const x of [8, each - 8]) pen.oval(each * i + x, 13, 2, 2, dark(colour));
      times(Math.floor((depth - 26) / 34), (row) => {
        const hot = row === 0 && i % 4 === 1;
        pen.box(
          each * i + 3,
          28 + 34 * row,
          each - 6,
          28,
          hot ? dark(colour, 0.6) : pale(colour, 0.05 * noise(i + 9 * row)),
          3,
        );
        if (hot) times(5, (bar) => pen.box(each * i + 11 + bar * 10.5, 33, 5, 18, accent, 2));
        if (hot) pen.glow(each * (i + 0.5), 42, 60, accent, 0.35);
      });
    });
    pen.box(0, -1, width, 4, mix(colour, accent, 0.65));
  },

  stone(pen, width, depth, colour, accent) {
    const count = Math.max(1, Math.round(width / 100));
    const each = width / count;
    times(count, (i) => {
      pen.box(each * i + 1, 0, each - 2, 18 + 8 * noise(i), pale(colour, 0.1 + 0.07 * noise(i + 0.4)), 3);
      if (depth < 60) return;
      const crack = [0, 1, 2, 3, 4].flatMap((j) => [
        each * (i + 0.3 + 0.4 * noise(i + j / 7)),
        28 + j * 26 * noise(i + 0.2),
      ]);
      pen.line(crack, mix(colour, accent, 0.14), 6);
      pen.line(crack, mix(colour, accent, 0.55), 1.4);
    });
    pen.box(0, -1, width, 3, mix(colour, accent, 0.8));
  },
};

/**
 * Each is about the origin, with a radius of 50.
 * @type {Record<string, (pen: Pen, colour: string) => void>}
 */
export const LIGHTS = {
  none() {},

  sun(pen, colour) {
    pen.glow(0, 0, 420, colour, 0.5);
    pen.oval(0, 0, 50, 50, pale(colour, 0.6));
  },

  moon(pen, colour) {
    pen.glow(0, 0, 220, colour, 0.35);
    pen.oval(0, 0, 34, 34, colour);
    times(4, (i) => pen.oval([-12, 10, 14, -6][i], [-10, 12, -14, 18][i], 8 - 1.5 * i, 8 - 1.5 * i, dark(colour, 0.1)));
  },

  clock(pen, colour) {
    pen.glow(0, 0, 380, colour, 0.45);
    pen.with({ alpha: 0.55 }, () => pen.oval(0, 0, 92, 92, colour));
    dial(pen, 0, 0, 88, 0.93, dark(colour, 0.6));
  },

  rift(pen, colour) {
    pen.glow(0, 0, 400, colour, 0.6);
    times(3, (i) => pen.with({ alpha: 0.2 - 0.05 * i }, () => pen.ring(0, 0, 120 + 75 * i, 120 + 75 * i, colour, 2)));
    times(3, (i) =>
      pen.with({ turn: 0.35, wide: 1.5 - 0.55 * i, alpha: 0.4 + 0.3 * i }, () =>
        pen.shape(
          "M4-190-14-110-4-90-34-30-20-6-30 50-8 84-6 180 14 90 8 66 34 14 20-20 28-64 8-104Z",
          pale(colour, i / 2),
        ),
      ),
    );
  },
};
