// What stands in a level or at home and is no actor: the gate, the walls of a fight, and the camp.

/** @import { Pen } from "../art/pen.js" */
/** @import { Level, Outing, Shown } from "../types.js" */

import { faint } from "../art/colours.js";
import { drawFigure } from "../art/figures.js";
import { find, puppetOf, wingsOf } from "../book.js";
import { noise, times } from "../maths.js";

const PORTAL = "#8fe8ff";
const WALL = "#ff6a8a";

/** @type {(pen: Pen, level: Level, outing: Outing, now: number) => void} */
export function drawGate(pen, level, outing, now) {
  pen.with({ x: level.gate + 20 }, () => {
    if (outing.waves >= level.waves && !outing.fighting) {
      pen.shape("M-48 0V-110Q0-190 48-110V0Z", "#2b6fa8", false);
      pen.glow(0, -75, 190, PORTAL, 0.8);
      times(4, (i) => {
        const part = 1 - ((now / 1600 + i / 4) % 1);
        pen.ring(0, -72, 44 * part, 68 * part, faint("#fff", 1 - part), 3);
      });
    }
    pen.shape(
      "M-72 0V-14H-64V-116Q-50-168 0-178 50-168 64-116V-14H72V0H44V-110Q34-146 0-152-34-146-44-110V0Z",
      "#77738f",
    );
    pen.shape("M0-186 11-166 0-148-11-166Z", PORTAL);
    for (const x of [-54, 54]) times(3, (i) => pen.line([x - 9, -34 - 32 * i, x + 9, -34 - 32 * i], "#4c4863", 2));
  });
}

/** @type {(pen: Pen, outing: Outing, now: number) => void} */
export function drawWalls(pen, { fighting, left, right }, now) {
  for (const [x, way] of fighting
    ? [
        [left, -1],
        [right, 1],
      ]
    : []) {
    pen.with({ x: x + 26 * way, wide: way, lit: true }, () => {
      pen.with({ wide: 0.13 }, () => pen.glow(0, -90, 330, WALL, 0.7));
      times(9, (i) => {
        const part = (now / 1500 + noise(i)) % 1;
        const along = 24 * noise(i + 0.5) - 8;
        pen.line([along, -330 * part, along, -330 * part - 40], faint(WALL, 1 - part), 2);
      });
    });
  }
}

/** The party around its fire. @type {(pen: Pen, shown: Shown, now: number) => void} */
export function drawCamp(pen, shown, now) {
  pen.with({ x: -128 }, () => {
    pen.shape("M-78 0-8-104 62 0Z", "#7c4a4a");
    pen.shape("M-8-104 62 0H26Z", "#b9765a", false);
    pen.shape("M-8-78 14 0H-32Z", "#21162a", false);
    pen.line([-16, -116, -8, -104, 0, -116], "#5a3d2b", 3, true);
  });
  pen.glow(0, -24, 190 + 8 * Math.sin(now / 90), "#ff9440", 0.55);
  pen.line([-30, 0, -22, -62, 22, -62, 30, 0], "#4a3326", 3, true);
  pen.line([0, -62, 0, -52], "#222", 1.5);
  for (const way of [-1, 1]) pen.line([-17 * way, -2, 15 * way, -8], "#5a3d2b", 6, true);
  ["#f0552b", "#ffa733", "#fff0a8"].forEach((colour, i) =>
    pen.with(
      { y: -6, scale: 1 - 0.28 * i, tall: 1 + 0.14 * Math.sin(now / 70 + 2 * i), turn: 0.08 * Math.sin(now / 110 + i) },
      () => pen.shape("M0 0Q-20-2-12-20L-8-14Q-7-28 2-36 2-24 9-18L11-23Q20-2 0 0", colour, false),
    ),
  );
  pen.shape("M-8-52H8L10-47 17-52 11-42Q0-34-10-42Z", "#4c4a5e");
  times(7, (i) => {
    const part = (now / 1400 + noise(i)) % 1;
    pen.glow(14 * Math.sin(5 * part + i), -20 - 90 * part, 4, "#ffb547", 1 - part);
  });
  shown.sheets.forEach(({ hero, player }, i) => {
    const figure = find(shown.book.figures, `hero/${hero}`);
    const way = i % 2 ? -1 : 1;
    if (!figure) return;
    pen.with({ x: -way * (84 + 50 * Math.floor(i / 2)), wide: way }, () =>
      drawFigure(pen, { ...puppetOf(figure), age: 0.06 * now + 70 * i, wings: wingsOf(shown, player) }),
    );
  });
}
