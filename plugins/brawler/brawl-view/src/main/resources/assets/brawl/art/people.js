// The heroes, each 80 tall.

/** @import { Puppet } from "../types.js" */
/** @import { Pen } from "./pen.js" */

import { clamp, times } from "../maths.js";
import { INK, dark, pale } from "./colours.js";
import { skeleton } from "./poses.js";

const SKIN = "#f6cfa8";
const LEATHER = "#6b4630";

/** @type {(pen: Pen, points: number[], cloth: string, boot: string) => void} */
function leg(pen, points, cloth, boot) {
  const [, , kneeX, kneeY, x, y] = points;
  pen.line(points, cloth, 8, true);
  pen.line([(2 * kneeX + x) / 3, (2 * kneeY + y) / 3, x, y, x + 5, y + 0.5], boot, 6.5, true);
}

/** @type {(pen: Pen, points: number[], sleeve: string) => void} */
function arm(pen, points, sleeve) {
  pen.line(points, sleeve, 6.5, true);
  pen.oval(points[4], points[5], 3.4, 3.4, SKIN);
}

/**
 * Cloth or hair that hangs when its wearer stands, and streams behind one who moves.
 * @type {(pen: Pen, puppet: Puppet, x: number, y: number, length: number, width: number, colour: string) => void}
 */
function streamer(pen, { age, vx, vy, beat }, x, y, length, width, colour) {
  const wind = clamp(Math.abs(vx) / 5 + (beat ? 0.6 : 0.22));
  const [upper, lower] = /** @type {number[][]} */ ([[], []]);
  times(7, (i) => {
    const angle = 1.75 + 1.25 * wind - clamp(vy / 20, -0.7, 0.5) + (0.12 + 0.3 * wind) * Math.sin(age / 4.5 - i);
    const half = (width / 2) * Math.sin(0.5 + i * 0.4);
    upper.push(x - half * Math.sin(angle), y + half * Math.cos(angle));
    lower.unshift(x + half * Math.sin(angle), y - half * Math.cos(angle));
    x += (length / 6) * Math.cos(angle);
    y += (length / 6) * Math.sin(angle);
  });
  pen.polygon([...upper, ...lower], colour);
}

/** @type {(pen: Pen, puppet: Puppet, x: number, y: number) => void} */
function wings(pen, { wings: colour, age, state, beat }, x, y) {
  if (!colour) return;
  const flap = state === "jump" || beat?.pose === "soar" ? 0.5 * Math.sin(age / 2.5) : 0.08 * Math.sin(age / 14) - 0.2;
  times(2, (near) =>
    pen.with({ x: x - 5, y: y + 4, turn: flap + 0.45 * (1 - near) }, () => {
      pen.shape(
        "M0 0Q-12-30-46-30-42-21-34-18L-43-12Q-36-6-28-7L-33 2Q-24 5-18 1L-18 10Q-6 9 0 0",
        near ? colour : dark(colour),
      );
      pen.shape("M-3-2Q-14-23-36-26-20-17-12-2Z", pale(colour, 0.5), false);
    }),
  );
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
function face(pen, { state, age, beat }) {
  pen.oval(2, -12, 10.5, 10.5, SKIN);
  const shut = state === "hurt" || age % 190 > 183;
  for (const x of [4, 9.5]) pen.oval(x, -11, shut ? 2 : 1.3, shut ? 0.7 : 2.4, INK, false);
  if (beat || state === "hurt") pen.oval(7, -5, 1.8, 1.3, "#8c3b3b", false);
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
export function swordsman(pen, puppet) {
  const { colour, accent } = puppet;
  const { pose, hip, neck, nearArm, farArm, nearLeg, farLeg } = skeleton(puppet);
  wings(pen, puppet, neck.x, neck.y);
  streamer(pen, puppet, neck.x - 4, neck.y - 2, 38, 8, "#e8504f");
  arm(pen, farArm, dark(colour));
  leg(pen, farLeg, "#232640", dark(LEATHER));
  streamer(pen, puppet, hip.x - 3, hip.y - 5, 23, 14, dark(colour, 0.25));
  leg(pen, nearLeg, "#343a5e", LEATHER);
  pen.with(hip, () => {
    pen.shape("M-8-21Q0-26 8-21L7-4 10 6H-10L-7-4Z", colour);
    pen.shape("M2-22H7L5-5H3Z", pale(colour, 0.75), false);
    pen.shape("M-7.500-6H7.500V-2H-7.500Z", "#f0c05a", false);
  });
  pen.with(neck, () => {
    face(pen, puppet);
    pen.shape(
      "M-6-5-14-9-10-13-18-18-10-20-14-27-4-25-1-31 5-25 13-25 11-21 15-15 8-17 5-14 2-18-2-13-3-8Z",
      "#e9eef8",
    );
    pen.shape("M-8-3Q1 1 9-2L8 2Q0 6-8 2Z", "#e8504f");
  });
  pen.with({ x: nearArm[4], y: nearArm[5], turn: pose.blade }, () => {
    pen.shape("M5-3H44L53 0 44 3H5Z", "#f2f7ff");
    pen.shape("M5 0H53L44 3H5Z", accent, false);
    pen.shape("M-8-1.500H4V-7H7V7H4V1.500H-8Z", "#f0c05a");
  });
  arm(pen, nearArm, pale(colour, 0.12));
  pen.oval(nearArm[0], nearArm[1] + 1, 5.5, 4.5, "#cdd7ea");
}

/** @type {(pen: Pen, puppet: Puppet, hand: number[], other: number[]) => void} */
function bow(pen, { beat, accent }, [fromX, fromY, , , x, y], other) {
  const aiming = beat?.pose === "shoot" || beat?.pose === "draw";
  const drawn = aiming && (beat.skill.charge || beat.swing < 0.6);
  const pull = drawn ? other[4] - x : -8;
  pen.with({ x, y, turn: aiming ? 0 : 0.8 * Math.atan2(y - fromY, x - fromX) }, () => {
    pen.line([-8, -27, pull, 0, -8, 27], "#f5f0e0", 1);
    pen.shape("M-9-29Q9-16 2.500 0 9 16-9 29 3 15-2 0 3-15-9-29", accent);
    if (!drawn) return;
    pen.line([pull, 0, 14, 0], "#fff3cf", 1.6, true);
    pen.shape("M13-3 21 0 13 3Z", "#fff");
  });
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
export function ranger(pen, puppet) {
  const { colour, accent } = puppet;
  const { hip, neck, nearArm, farArm, nearLeg, farLeg } = skeleton(puppet);
  wings(pen, puppet, neck.x, neck.y);
  streamer(pen, puppet, neck.x - 4, neck.y - 1, 42, 18, dark(colour, 0.3));
  streamer(pen, puppet, neck.x - 8, neck.y - 17, 27, 8, "#d9692f");
  arm(pen, farArm, dark("#e9dcc0"));
  leg(pen, farLeg, "#3a2f2c", dark(LEATHER));
  leg(pen, nearLeg, "#55463c", pale(LEATHER, 0.12));
  pen.with(hip, () => {
    pen.shape("M-17-31-13-33-10-24-14-22Z", "#fff3cf");
    pen.shape("M-16-24-9-26-4-6-10-4Z", LEATHER);
    pen.shape("M-7-21Q0-25 7-21 9-14 5-6L10 7 0 4-10 7-5-6Z", colour);
    pen.line([-6, -20, 5, -6, -5, -5], LEATHER, 2.6);
    pen.oval(3, -6, 2, 2, accent, false);
  });
  pen.with(neck, () => {
    face(pen, puppet);
    pen.shape("M-5-2Q-13-10-9-19-3-27 7-24 15-21 13-14 8-15 5-19 2-14-2-13Z", "#d9692f");
    pen.shape("M-1-9-10-16-3-6Z", SKIN);
    pen.shape("M-5-22Q-12-33-20-31-15-23-5-22", accent);
    pen.shape("M-9-3Q0 1 8-2L6 4Q-2 7-10 3Z", pale(colour, 0.2));
  });
  bow(pen, puppet, nearArm, farArm);
  arm(pen, nearArm, "#e9dcc0");
}
