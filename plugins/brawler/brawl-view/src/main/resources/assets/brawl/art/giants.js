// The clockwork monsters. They share the heroes' skeleton, and so are 80 tall here.

/** @import { Puppet } from "../types.js" */
/** @import { Pen } from "./pen.js" */

import { TURN, times } from "../maths.js";
import { INK, dark, pale } from "./colours.js";
import { skeleton } from "./poses.js";

const BRASS = "#d2a24c";

/** @type {(pen: Pen, x: number, y: number, radius: number, turn: number, colour: string, teeth?: number) => void} */
export function cog(pen, x, y, radius, turn, colour, teeth = 8) {
  /** @type {number[]} */
  const points = [];
  times(4 * teeth, (i) => {
    const [angle, far] = [turn + (TURN * i) / (4 * teeth), radius * (i % 4 < 2 ? 1 : 1 - 2 / teeth)];
    points.push(x + far * Math.cos(angle), y + far * Math.sin(angle));
  });
  pen.polygon(points, colour);
}

/** @type {(pen: Pen, x: number, y: number, radius: number, hour: number, colour: string) => void} */
export function dial(pen, x, y, radius, hour, colour) {
  /** @type {(angle: number, from: number, to: number, width: number) => void} */
  const spoke = (angle, from, to, width) =>
    pen.line(
      [from, to].flatMap((far) => [far * Math.sin(angle), -far * Math.cos(angle)]),
      colour,
      width,
    );
  pen.with({ x, y, scale: radius }, () => {
    pen.ring(0, 0, 1, 1, colour, 0.06);
    times(12, (i) => spoke((TURN * i) / 12, i % 3 ? 0.82 : 0.72, 0.9, 0.05));
    spoke(hour * TURN, 0, 0.7, 0.06);
    spoke(2 + (hour * TURN) / 12, 0, 0.45, 0.09);
  });
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
export function golem(pen, puppet) {
  const { colour, accent, age, beat } = puppet;
  const { hip, neck, nearArm, farArm, nearLeg, farLeg } = skeleton(puppet, 9, 1.4);
  /** @type {(points: number[], stone: string) => void} */
  const arm = (points, stone) => {
    pen.line(points, dark(stone, 0.3), 8, true);
    pen.line(points.slice(2), stone, 11, true);
    pen.box(points[4] - 8, points[5] - 7, 16, 15, pale(stone, 0.12), 4);
    cog(pen, points[0], points[1], 9, age / 40, stone === colour ? BRASS : dark(BRASS));
    pen.oval(points[0], points[1], 2.5, 2.5, INK, false);
  };
  /** @type {(points: number[], stone: string) => void} */
  const leg = (points, stone) => {
    pen.line(points, stone, 11, true);
    pen.box(points[4] - 8, points[5] - 5, 18, 8, stone, 2);
  };
  arm(farArm, dark(colour));
  leg(farLeg, dark(colour, 0.45));
  leg(nearLeg, dark(colour, 0.15));
  pen.with(hip, () => {
    cog(pen, -15, -27, 12, -age / 30, dark(BRASS, 0.25));
    pen.shape("M-12 4-21-22-14-33H14L22-22 12 4Z", colour);
    pen.shape("M-12 4-15-5H15L12 4Z", dark(colour), false);
    pen.shape("M-14-33H14L18-27H-18Z", pale(colour, 0.2), false);
    pen.oval(7, -16, 7, 7, INK);
    cog(pen, 7, -16, 5.5, age / 12, accent, 6);
    pen.glow(7, -16, 18 + 16 * (beat?.wind ?? 0), accent, 0.8);
  });
  pen.with(neck, () => {
    pen.shape("M-3-9V-21L1-25H13L17-20V-9Z", pale(colour, 0.1));
    pen.shape("M4-20H17V-14H4Z", INK, false);
    pen.line([8, -17, 15, -17], accent, 2.4);
  });
  arm(nearArm, colour);
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
export function warden(pen, puppet) {
  const { colour, accent, age, beat } = puppet;
  const { pose, hip, neck, nearArm, farArm, nearLeg, farLeg } = skeleton(puppet, 6, 1.1);
  const sway = Math.sin(age / 15);
  pen.glow(neck.x, neck.y, 58, accent, 0.45 + 0.4 * (beat?.wind ?? 0));
  pen.with({ alpha: 0.85 }, () => dial(pen, neck.x, neck.y - 13, 23, age / 200, pale(accent, 0.3)));
  const hem = [0, 1, 2, 3, 4].flatMap((i) => [-34 + 9 * i + 2 * Math.sin(age / 10 + i), i % 2 ? -10 : -2]);
  pen.polygon([neck.x + 6, neck.y, neck.x - 12, neck.y - 2, ...hem], dark(accent, 0.6));
  pen.line(farArm, dark(colour), 6, true);
  pen.oval(farArm[4], farArm[5], 3.6, 3.6, dark(BRASS));
  for (const leg of [farLeg, nearLeg])
    pen.line([...leg, leg[4] + 5, leg[5] + 1], dark(BRASS, leg === farLeg ? 0.6 : 0.3), 5, true);
  pen.with(hip, () => {
    pen.shape("M-13-23H13L8-3 15 19 5 15 0 21-6 15-16 19-8-3Z", pale(colour, 0.12));
    pen.shape("M-4-19H8L6-3 8 11H-4L-2-3Z", INK);
    pen.with({ x: 2, y: -18, turn: 0.16 * Math.sin(age / 8) }, () => {
      pen.line([0, 0, 0, 22], BRASS, 1);
      pen.oval(0, 23, 3.2, 3.2, accent);
      pen.glow(0, 23, 12, accent);
    });
    pen.line([-15, 18, -8, -3, -11, -18], BRASS, 1.2);
    pen.line([14, 18, 8, -3, 11, -18], BRASS, 1.2);
  });
  pen.with(neck, () => {
    pen.shape("M-8-18-10-29-4-23 2-33 7-23 13-29 11-18Z", BRASS);
    pen.oval(2, -12, 10, 10, "#efe6d2");
    dial(pen, 2, -12, 9.5, 0.02 * sway + 0.9, dark(BRASS, 0.4));
    pen.shape("M-4-15 1-12-3-10ZM10-15 5-12 9-10Z", accent);
    pen.glow(3, -12, 12, accent, 0.5);
  });
  pen.with({ x: nearArm[4], y: nearArm[5], turn: pose.blade }, () => {
    pen.shape("M-12-1H34L39-6 60 0 39 6 34 1H-12Z", BRASS);
    pen.shape("M39-2.500 50 0 39 2.500 37 0Z", accent, false);
    pen.ring(-15, 0, 3.5, 3.5, BRASS, 1.8);
  });
  pen.line(nearArm, pale(colour, 0.22), 6, true);
  pen.oval(nearArm[4], nearArm[5], 3.6, 3.6, BRASS);
  pen.with({ x: nearArm[0], y: nearArm[1] }, () => pen.shape("M-9 3-13-8-5-4-3-9 1-4Q7-2 6 4Z", BRASS));
}
