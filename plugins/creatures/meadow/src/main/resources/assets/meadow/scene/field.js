// The meadow.

/** @import { Pen } from "./pixels.js" */

import { backdrop, box, HEIGHT, oval, picture, scatter, stamp, WIDTH } from "./pixels.js";
import { paintSky } from "./sky.js";

const HUT = picture(
  ".........cc.../....rrrrrcc.../...rrrrrrrr.../..rrrrrrrrrr../.rrrrrrrrrrrr./RRRRRRRRRRRRRR/" +
    "..wwwwwwwwww../..wddwwwggww../..wddwwwggww../..wddwwwwwww..",
  { r: "#d9745a", R: "#a9503f", c: "#8b8792", w: "#fbf0d6", d: "#84563a", g: "#7fb6d4" },
);
const TOADSTOOL = picture(".rrr./rwrrr/rrrwr/..s../..s..", { r: "#e0584f", w: "#fff6e6", s: "#f3e6c8" });
const TUFT = picture("#...#/.#.#./.#.#.", { "#": "#5fa94e" });
const FLOWERS = ["#ffffff", "#ffc2d9", "#c9b8ff"].map((p) =>
  picture(".p./pyp/.p./.g.", { p, y: "#ffd24d", g: "#4a9446" }),
);

/** @type {(pen: Pen, colour: string, top: (x: number) => number) => void} */
const hill = (pen, colour, top) => {
  for (let x = 0; x < WIDTH; x++) box(pen, colour, x, top(x), 1, HEIGHT);
};

/** @param {Pen} pen */
function tree(pen) {
  oval(pen, "#6db457", 24, 88, 20, 3);
  box(pen, "#84563a", 19, 52, 8, 36);
  box(pen, "#66412e", 24, 52, 3, 36);
  box(pen, "#84563a", 17, 86, 12, 3);
  ["#357a48", "#489653", "#66b35c"].forEach((colour, layer) => {
    for (const [x, y, size] of [
      [7, 49, 14],
      [38, 49, 13],
      [22, 35, 17],
      [22, 52, 12],
    ]) {
      oval(pen, colour, x - layer, y - 3 * layer, size - 3 * layer, size - 2 - 3 * layer);
    }
  });
  for (const [x, y] of [
    [8, 52],
    [17, 32],
    [31, 39],
    [41, 52],
    [24, 55],
  ])
    box(pen, "#f2705a", x, y, 2, 2);
}

const land = backdrop((pen) => {
  hill(pen, "#a3cfc4", (x) => 59 + 6 * Math.sin(x / 21) + 3 * Math.sin(x / 9 + 1));
  hill(pen, "#86c48f", (x) => 69 + 5 * Math.sin(x / 30 + 1.7));
  for (const x of [66, 73, 110, 182, 190]) oval(pen, "#66ad7c", x, 67 + 5 * Math.sin(x / 30 + 1.7), 4, 5);
  stamp(pen, HUT, 92, 66);
  hill(pen, "#9bd46e", (x) => 80 + 2 * Math.sin(x / 35));
  hill(pen, "#8acb62", (x) => 97 + 3 * Math.sin(x / 27 + 2));
  hill(pen, "#7abf59", (x) => 124 + 4 * Math.sin(x / 33 + 4));
  for (const y of [77, 81]) box(pen, "#d8bd8e", 44, y, 60);
  for (let x = 48; x < 104; x += 9) box(pen, "#f1dfb6", x, 74, 2, 11);
  tree(pen);
  for (let i = 0; i < 76; i++) {
    stamp(pen, i % 5 < 3 ? TUFT : FLOWERS[i % 3], scatter(i + 300) * WIDTH, 92 + scatter(i + 500) * 58);
  }
  stamp(pen, TOADSTOOL, 35, 92);
  stamp(pen, TOADSTOOL, 186, 143, { scale: 2 });
  oval(pen, "#5aa64f", 144, 112, 47, 10);
}, "#161c569e");

/**
 * A stand of long grass, tallest in the middle.
 * @param {Pen} pen
 * @param {string[]} colours
 * @param {number} y
 * @param {number} tall
 * @param {(blade: number) => number} sway
 */
function longGrass(pen, colours, y, tall, sway) {
  for (let i = -21; i <= 21; i++) {
    const height = Math.round(tall * (0.6 + 0.4 * scatter(i + y)) * (1 - (i / 27) ** 2));
    const foot = Math.round(y + 3 * scatter(i * y) + ((112 - y) * i * i) / 500);
    const bend = sway(i) + i / 8;
    for (let up = 0; up < height; up++) {
      const part = up / height;
      box(pen, colours[(i + 21) % 3], 143 + 2 * i + bend * part ** 2, foot - up, part > 0.7 ? 1 : 2);
    }
  }
}

/**
 * @param {Pen} pen
 * @param {{ night: boolean, time: number, rustle: number }} moment
 * @param {() => void} paintWild for whatever stands in the long grass
 */
export function paintField(pen, { night, time, rustle }, paintWild) {
  const greens = night ? ["#23494f", "#2c5a55", "#3a6c5a"] : ["#3b8748", "#4f9f4e", "#6cb955"];
  /** @param {number} blade */
  const sway = (blade) => 2 * Math.sin(time * 1.5 + blade / 5) + 5 * rustle * Math.sin(time * 28 + blade);
  paintSky(pen, night, time);
  land(pen, night);
  longGrass(pen, greens, 106, 28, sway);
  longGrass(pen, greens.toReversed(), 112, 17, sway);
  paintWild();
  longGrass(pen, greens, 121, 10, sway);
  if (night) box(pen, "#ffd76e", 93, 63, 2, 2);
  for (let i = 0; i < (night ? 12 : 2); i++) {
    const x = Math.round(scatter(i + 40) * WIDTH + 14 * Math.sin(time * 0.35 + i * 2));
    const y = Math.round(70 + scatter(i + 60) * 62 + 6 * Math.sin(time * 0.8 + i));
    if (!night) {
      const wings = Math.sin(time * 12 + i) > 0 ? 2 : 1;
      for (const side of [-wings, 1]) box(pen, "#fff6c9", x + side, y - wings, wings, 3);
      box(pen, "#66412e", x, y - 1, 1, 2);
    } else if (Math.sin(time * 1.3 + i * 5) > -0.4) {
      oval(pen, "#e4ff7a30", x, y, 3);
      box(pen, "#f1ffa6", x - 1, y - 1, 2, 2);
    }
  }
}
