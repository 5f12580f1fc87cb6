// What the people look like. Each faces along x, and the parts of a head are placed from its middle.

/** @import { Part } from "./shapes.js" */

/** @typedef {{ skin: string, brows: string, frown: number, girth: number, head: Part[], body: Part[] }} Look */

const QUARTER = Math.PI / 2;

/**
 * A part and its mirror image.
 * @param {Part} part
 * @returns {Part[]}
 */
export function pair([shape, colour, [x, y, z], size, [rx = 0, ry = 0, rz = 0] = []]) {
  return [1, -1].map((side) => [shape, colour, [x, side * y, z], size, [side * rx, ry, side * rz]]);
}

/**
 * The regulars, by the id of their entry among the opponents.
 * @type {Map<string | undefined, Look>}
 */
const REGULARS = new Map();

REGULARS.set("holder", {
  skin: "#e6b595",
  brows: "#e4e0da",
  frown: -0.1,
  girth: 0.92,
  head: [
    ["ball", "#cfcbc8", [-12, 0, 14], [58, 63, 55]],
    ["ball", "#dedad6", [-26, 0, 76], [28]],
    ["rod", "#5a3418", [-26, 0, 82], [2.5, 2.5, 52], [1.2]],
    ...pair(["hoop", "#e8bd52", [62, 22, 8], [18], [0, QUARTER]]),
    ...pair(["ball", "#e08f7c", [42, 30, -17], [14]]),
    ["rod", "#4a2a14", [74, -18, -36], [3, 3, 26], [0, 1.8]],
    ["rod", "#6b3c1c", [100, -18, -33], [10, 10, 13]],
    ["ball", "#ff7a2a", [100, -18, -21], [7, 7, 3]],
  ],
  body: [
    ["taper", "#7a3b22", [0, 0, 78], [70, 92, 26]],
    ["ball", "#e8bd52", [66, 0, 78], [10]],
  ],
});

REGULARS.set("attacker", {
  skin: "#dba07a",
  brows: "#a83a12",
  frown: 0.38,
  girth: 1,
  head: [
    ["ball", "#b8451a", [14, 0, -38], [46, 52, 36]],
    ["cone", "#b8451a", [44, 0, -70], [24, 26, 26], [0, 2.7]],
    ...pair(["ball", "#d35a22", [57, 19, -19], [8, 23, 7], [0.3]]),
    ["ball", "#17120f", [56, -22, 8], [10, 17, 16]],
    ["hoop", "#e8bd52", [4, 62, -20], [11], [0, QUARTER]],
    ["rod", "#2b2024", [-10, 0, 46], [74, 88, 4], [0.12, -0.35]],
    ["taper", "#2b2024", [-19, -3, 70], [48, 52, 26], [0.12, -0.35]],
    ["rod", "#c9304e", [-14, -1, 57], [49, 53, 7], [0.12, -0.35]],
    ["ball", "#f4e9d2", [-12, 58, 88], [5, 12, 44], [-0.7, -0.3]],
  ],
  body: [
    ["box", "#2b2024", [58, 0, 30], [8, 9, 72], [0.7]],
    ...pair(["ball", "#e8bd52", [0, 76, 98], [26, 24, 9], [-0.4]]),
  ],
});

REGULARS.set("defender", {
  skin: "#efbd9c",
  brows: "#5d4028",
  frown: -0.3,
  girth: 1.2,
  head: [
    ["ring", "#5d4028", [-8, 0, 29], [47, 49, 40], [0, -0.35]],
    ["ball", "#efbd9c", [16, 0, -36], [42, 50, 26]],
    ["ball", "#de7867", [62, 0, -8], [15]],
    ...pair(["ball", "#ea9b85", [40, 32, -17], [17]]),
  ],
  body: [
    ["ring", "#8b7355", [-4, 0, 104], [58, 66, 64], [0, 0.25]],
    ["ball", "#8b7355", [-58, 0, 112], [36, 52, 44]],
    ["box", "#4a2a14", [77, 0, 46], [3, 4, 20]],
    ["box", "#4a2a14", [78, 0, 52], [3, 13, 4]],
  ],
});

/**
 * Anyone else comes in a hood.
 * @param {string | undefined} opponent
 * @param {string} colour
 * @returns {Look}
 */
export const lookOf = (opponent, colour) =>
  REGULARS.get(opponent) ?? {
    skin: "#d2a07c",
    brows: "#33241a",
    frown: 0.1,
    girth: 0.95,
    head: [
      ["ball", colour, [-20, 0, 8], [64, 70, 70]],
      ["cone", colour, [-48, 0, 64], [34, 38, 34], [0, -0.8]],
    ],
    body: [["ring", "#2d3442", [4, 0, 106], [46, 52, 50]]],
  };

/**
 * @param {number} n
 * @returns {Look}
 */
export function onlooker(n) {
  /** @type {Part[][]} */
  const hats = [
    [["ball", "#4a3a2a", [0, 0, 42], [62, 62, 26]]],
    [["ball", "#9a8d76", [-16, 0, 12], [60, 66, 62]]],
    [
      ["cone", "#39452f", [-10, 0, 78], [52, 54, 46], [0, -0.25]],
      ["ball", "#77706a", [20, 0, -42], [40, 44, 34]],
    ],
  ];
  const skin = ["#9a7054", "#7a5238", "#a67e64"][n % 3];
  return { skin, brows: "#2c2018", frown: -0.15, girth: 0.9 + 0.1 * (n % 2), head: hats[n % 3], body: [] };
}
