// The sky: sun and clouds, or moon and stars.

/** @import { Pen } from "./pixels.js" */

import { box, oval, picture, scatter, stamp, WIDTH } from "./pixels.js";

const DAY = ["#74c0ec", "#88cdf0", "#a0daf2", "#bce6f0", "#dcf2e8"];
const NIGHT = ["#12163a", "#191f4a", "#222a5b", "#2f366c", "#45447e"];
const BAND = 15;

const MOON = picture(
  "....####..../..####....../.####......./.###......../####......../####......../" +
    "#####......./#####......#/.######..##./.##########./..########../....####....",
  { "#": "#fff3c4" },
);

/** @type {(pen: Pen, x: number, y: number, size: number) => void} */
const cloud = (pen, x, y, size) => {
  oval(pen, "#dcedf8", x, y + 1, 2 * size + 2, 3);
  oval(pen, "#ffffff", x, y, 2 * size, 3);
  oval(pen, "#ffffff", x - 3, y - 3, size, size - 2);
  oval(pen, "#ffffff", x + size - 2, y - 2, size - 2, size - 3);
};

/**
 * @param {Pen} pen
 * @param {boolean} night
 * @param {number} time in seconds
 */
export function paintSky(pen, night, time) {
  (night ? NIGHT : DAY).forEach((colour, band) => {
    box(pen, colour, 0, band * BAND, WIDTH, 2 * BAND);
    for (let x = 0; x < WIDTH; x += 2) box(pen, colour, x, band * BAND - 1);
  });
  if (night) {
    for (let i = 0; i < 48; i++) {
      const [x, y] = [Math.floor(scatter(i) * WIDTH), Math.floor(scatter(i + 99) * 62)];
      const bright = Math.sin(time * (0.6 + scatter(i + 7)) + i) > 0.2;
      if (bright && i % 8 === 0) {
        box(pen, "#8f97d4", x - 1, y, 3);
        box(pen, "#8f97d4", x, y - 1, 1, 3);
      }
      box(pen, bright ? "#fffbe6" : "#6f77b5", x, y);
    }
    oval(pen, "#fff3c414", 168, 20, 13);
    stamp(pen, MOON, 168, 26);
    return;
  }
  oval(pen, "#fffbe055", 168, 20, 13);
  oval(pen, "#ffe27a", 168, 20, 9);
  oval(pen, "#fff2b0", 167, 19, 6);
  for (let i = 0; i < 4; i++) {
    const x = ((70 + i * 67 + time * (1.2 + (i % 3) * 0.6)) % (WIDTH + 50)) - 25;
    cloud(pen, Math.round(x), [16, 38, 25, 46][i], 8 - (i % 2) * 2);
  }
}
