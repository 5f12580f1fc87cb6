// The room at home.

/** @import { Pen } from "./pixels.js" */

import { backdrop, box, HEIGHT, oval, picture, scatter, stamp, WIDTH } from "./pixels.js";
import { paintSky } from "./sky.js";

const [WOOD, DARK_WOOD] = ["#a9714a", "#7b4e36"];
const FLOOR = 98;
const BRIGHTS = ["#e58a7b", "#f2c45f", "#7fb8a4", "#8fa4dc"];

const BOOT = picture(
  "LLLLLLL...../.bbbbbd...../.bbbbyd...../.bbbbbd...../.bbbbyd...../.bbbbbbd..../.bbbbbbbbbd./.bbbbbbbbbbd/.sss.sssssss",
  { L: "#f3e6c8", b: "#4f8f7a", d: "#3a6e60", y: "#f2c45f", s: "#4a3329" },
);
const PLANT = picture("....g..../.g..gG..g/.gG.gG.gG/..gGgGgG./...gGgG../..PPPPP../..ppppp../..ppppp../...ppp...", {
  g: "#66b35c",
  G: "#3f8a4b",
  P: "#e08d66",
  p: "#c4704f",
});
const TEAPOT = picture("....w...../..wwwww..w/wwwwwwww.w/w.wbbbwww./.wwwwwww../..wwwww...", {
  w: "#fdf8ec",
  b: "#8fa4dc",
});
const BOWL = picture("...rr.yy..../..rrryyyrr../BBBBBBBBBBBB/.bbbwbbwbbb./..bbbbbbbb..", {
  r: "#f2705a",
  y: "#f2c45f",
  B: "#a9bcec",
  b: "#7389c7",
  w: "#fdf8ec",
});

/** @param {Pen} pen */
function shell(pen) {
  box(pen, "#f6e4c1", 0, 0, WIDTH, FLOOR);
  for (let x = 2; x < WIDTH; x += 12) box(pen, "#f0d9b0", x, 0, 5, FLOOR);
  box(pen, "#a3c2a0", 0, 76, WIDTH, 22);
  for (let x = 4; x < WIDTH; x += 8) box(pen, "#90b190", x, 76, 1, 22);
  box(pen, "#fdf3dc", 0, 74, WIDTH, 2);
  box(pen, DARK_WOOD, 0, 0, WIDTH, 4);
  box(pen, "#cf9c68", 0, FLOOR, WIDTH, HEIGHT);
  box(pen, DARK_WOOD, 0, FLOOR - 2, WIDTH, 3);
  for (let y = FLOOR + 1; y < HEIGHT; y += 9) {
    box(pen, "#b98557", 0, y + 8, WIDTH);
    for (let x = scatter(y) * 50; x < WIDTH; x += 56) box(pen, "#b98557", x, y, 1, 8);
  }
  /** @param {number} x */
  const string = (x) => Math.round(5 + 6 * Math.sin((Math.PI * (x % 100)) / 100));
  for (let x = 0; x < WIDTH; x++) box(pen, WOOD, x, string(x));
  for (let i = 0; i < 20; i++) {
    const x = 5 + 10 * i;
    stamp(pen, picture("#####/#####/.###./.###./..#..", { "#": BRIGHTS[i % 4] }), x, string(x) + 6);
  }
}

/** @param {Pen} pen */
function casement(pen) {
  box(pen, WOOD, 19, 23, 52, 44);
  pen.clearRect(22, 26, 46, 38);
  for (let x = 22; x < 68; x++) {
    const top = Math.round(56 + 3 * Math.sin(x / 9));
    box(pen, "#8acb72", x, top, 1, 64 - top);
  }
  box(pen, WOOD, 44, 26, 2, 38);
  box(pen, WOOD, 22, 46, 46, 2);
  box(pen, DARK_WOOD, 15, 66, 60, 3);
  for (let y = 22; y < 63; y++) {
    const wide = Math.round(y < 50 ? 12 - ((y - 22) / 28) ** 2 * 7 : 5 + (y - 50) / 5);
    for (const x of [14, 76 - wide]) box(pen, y === 49 || y === 50 ? "#f2c45f" : "#e58a7b", x, y, wide);
    for (const x of [14 + wide / 2, 75 - wide / 2]) box(pen, "#cf7168", x, y);
  }
  box(pen, DARK_WOOD, 12, 21, 66, 2);
}

/** @param {Pen} pen */
function hearth(pen) {
  box(pen, "#d9b79c", 142, 58, 48, 42);
  for (let row = 0; row < 8; row++) {
    for (let x = 142 - (row % 2) * 4; x < 190; x += 8) {
      const left = Math.max(x, 142);
      box(pen, scatter(x * row) > 0.5 ? "#c4785c" : "#b56a54", left, 59 + 5 * row, Math.min(x + 7, 190) - left, 4);
    }
  }
  oval(pen, "#3a2628", 166, 79, 15, 9);
  box(pen, "#3a2628", 151, 79, 30, 20);
  box(pen, "#a59c98", 139, 99, 54, 4);
  box(pen, DARK_WOOD, 138, 54, 56, 4);
  stamp(pen, TEAPOT, 148, 54);
  stamp(pen, PLANT, 185, 54);
  box(pen, WOOD, 155, 26, 22, 18);
  box(pen, "#bce6f0", 157, 28, 18, 14);
  oval(pen, "#7abf59", 166, 39, 9, 3);
  box(pen, "#7abf59", 157, 39, 18, 3);
  oval(pen, "#ffe27a", 170, 32, 2);
}

const room = backdrop((pen) => {
  shell(pen);
  casement(pen);
  hearth(pen);
  box(pen, DARK_WOOD, 88, 46, 40, 2);
  for (let i = 0; i < 6; i++) box(pen, BRIGHTS[i % 4], 90 + 3 * i, 37 - (i % 3), 3, 9 + (i % 3));
  ["#b5625a", "#e58a7b", "#fbe9c8", "#e58a7b", "#efa48c"].forEach((colour, ring) =>
    oval(pen, colour, 100, 130, [56, 54, 46, 43, 30][ring], [16, 15, 12, 11, 7][ring]),
  );
  stamp(pen, PLANT, 11, 106, { scale: 2 });
  stamp(pen, BOOT, 22, 142, { scale: 2 });
  stamp(pen, BOWL, 176, 142, { scale: 2 });
}, "#2a1c4a70");

/**
 * @param {Pen} pen
 * @param {{ night: boolean, time: number }} moment
 */
export function paintRoom(pen, { night, time }) {
  // Shifted, so that the window has the sun or the moon in it.
  pen.translate(-112, 16);
  paintSky(pen, night, time);
  pen.resetTransform();
  room(pen, night);
  const flicker = Math.floor(time * 7);
  for (const reach of night ? [56, 42, 28] : [])
    oval(pen, "#ffa94d18", 166, 92, reach + (flicker % 3 ? 0 : 1), reach - 8);
  for (const reach of night ? [22, 14, 7] : []) oval(pen, "#ffd98a1c", 119, 36, reach);
  box(pen, "#fdf8ec", 118, 39, 3, 7);
  box(pen, night ? "#ffd24d" : DARK_WOOD, 119, night ? 35 + (flicker % 2) : 38, 1, night ? 3 : 1);
  ["#e8603c", "#f7a23f", "#ffe58a"].forEach((colour, layer) => {
    for (let i = layer - 4; i <= 4 - layer; i++) {
      const height = 13 - 3 * layer - 2 * Math.abs(i) + Math.round(6 * scatter(flicker + i * 13));
      box(pen, colour, 165 + 2 * i, 96 - height, 2, height);
    }
  });
  box(pen, DARK_WOOD, 155, 96, 22, 3);
}
