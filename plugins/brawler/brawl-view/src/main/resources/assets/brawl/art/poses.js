// How a figure with two arms and two legs holds them. It is 80 tall here, and faces right.

/** @import { Beat, Puppet } from "../types.js" */

import { pick } from "../book.js";
import { clamp, easeOut, lerp } from "../maths.js";

/** The hip (h) and the feet (f, g) are placed from the ground; the weapon hand (a) and the other (b) from the shoulder. */
const STAND = {
  hx: 0,
  hy: -31,
  lean: 0.06,
  ax: 9,
  ay: 17,
  bx: -7,
  by: 18,
  blade: -0.55,
  fx: 10,
  fy: 0,
  gx: -10,
  gy: 0,
};

/** @typedef {typeof STAND} Pose */

const CROUCH = { hy: -21, lean: 0.5, fx: 15, gx: -15 };
const LUNGE = { hx: 9, hy: -25, fx: 26, gx: -16 };
const RAISED = { hy: -33, lean: -0.35, ax: -3, ay: -23, bx: -1, by: -22, blade: -2.7 };
const DOWN = { ...LUNGE, hy: -20, lean: 0.75, ax: 18, ay: 15, bx: 15, by: 17, blade: 0.35 };
const AIM = { lean: -0.04, ax: 23, ay: 6, bx: -5, by: 5, blade: 0, fx: 15, gx: -15, hy: -29 };
const HURT = { hx: -5, hy: -28, lean: -0.55, ax: 16, ay: 2, bx: 12, by: -10, blade: -1.3, fx: 13, fy: -5 };

/**
 * Each as it is wound up, and as it strikes.
 * @type {Record<string, Partial<Pose>[]>}
 */
export const POSES = {
  slash: [
    { hx: -3, lean: -0.25, ax: -10, ay: -15, blade: -2.5 },
    { ...LUNGE, lean: 0.42, ax: 18, ay: 13, bx: -17, by: 4, blade: 0.6 },
  ],
  backslash: [
    { ...CROUCH, ax: 2, ay: 20, blade: 2.3 },
    { ...LUNGE, hy: -30, lean: -0.12, ax: 17, ay: -14, bx: -16, by: 12, blade: -1.2 },
  ],
  smash: [RAISED, DOWN],
  uppercut: [
    { ...CROUCH, ax: -6, ay: 19, blade: 2.5 },
    { hy: -35, lean: -0.15, ax: 9, ay: -22, blade: -1.45, fx: 11, fy: -19, gx: -5, gy: -1 },
  ],
  dash: [
    { ...CROUCH, ax: -12, ay: 12, blade: 2.8 },
    { hx: 6, hy: -22, lean: 0.95, ax: 23, ay: 3, bx: -20, by: -3, blade: 0, fx: 20, gx: -26, gy: -7 },
  ],
  pounce: [CROUCH, { lean: 0.7, ax: 22, ay: -2, bx: 20, by: 4, blade: 0, fx: -6, fy: -6, gx: -20, gy: -9 }],
  spin: [
    { ...CROUCH, ax: -14, ay: 10, blade: 2.9 },
    { hy: -28, lean: 0, ax: 23, ay: 5, bx: -22, by: 2, blade: 0.05, fx: 8, gx: -8, gy: -6 },
  ],
  shoot: [AIM, { ...AIM, hx: -3, lean: -0.16, bx: -16, by: -3 }],
  draw: [
    { ...AIM, hy: -25, fx: 20, gx: -20, bx: -9 },
    { ...AIM, hy: -25, fx: 20, gx: -20, bx: -9 },
  ],
  soar: [{ ...RAISED, fx: 6, fy: -12, gx: -8, gy: -4 }, DOWN],
};

/** @type {(from: Pose, to: Partial<Pose>, part: number) => Pose} */
function blend(from, to, part) {
  const pose = { ...from };
  for (const joint of /** @type {(keyof Pose)[]} */ (Object.keys(to))) {
    pose[joint] = lerp(from[joint], to[joint] ?? 0, part);
  }
  return pose;
}

/** @type {(phase: number, effort: number) => Pose} */
function stride(phase, effort) {
  const [along, lift] = [Math.sin(phase), Math.cos(phase)];
  return {
    hx: 2 * effort,
    hy: -31 + effort * (2 - 3.5 * Math.abs(along)),
    lean: 0.08 + 0.3 * effort ** 2,
    ax: lerp(9, -9, effort ** 2) - 4 * along,
    ay: 16,
    bx: 4 + 13 * effort * along,
    by: 15,
    blade: effort < 1 ? STAND.blade : 2.85 + 0.08 * along,
    fx: 21 * effort * along,
    fy: -14 * effort * Math.max(0, lift),
    gx: -21 * effort * along,
    gy: -14 * effort * Math.max(0, -lift),
  };
}

/** @param {Beat} beat */
function striking({ pose, skill, elapsed, wind, swing, rest }) {
  if (pose === "flurry") {
    const [from, to] = POSES[Math.floor(elapsed / 6) % 2 ? "slash" : "backslash"];
    return blend({ ...STAND, ...from }, { ...STAND, ...to }, easeOut((elapsed % 6) / 6));
  }
  const [from, to] = pick(POSES, pose) ?? POSES.slash;
  const wound = blend(STAND, from, skill.charge ? clamp(elapsed / 6) : easeOut(wind));
  return blend(blend(wound, { ...STAND, ...to }, swing), STAND, rest ** 3);
}

/** @type {(puppet: Puppet) => Pose} */
export function poseOf({ state, beat, age, vy, figure }) {
  const cadence = Math.sqrt(80 / figure.height);
  const breath = Math.sin(age / 16);
  if (beat) return striking(beat);
  if (state === "hurt") return { ...STAND, ...HURT };
  if (state === "walk") return stride(0.17 * cadence * age, 0.6);
  if (state === "run") return stride(0.25 * cadence * age, 1);
  if (state !== "jump") return { ...STAND, hy: -30.5 + breath, ay: 17 - 0.6 * breath, blade: -0.55 + 0.04 * breath };
  const rising = { ...STAND, lean: 0.2, ax: -12, ay: 12, bx: 12, by: -8, blade: 2.5, fx: 12, fy: -17, gx: -9, gy: -3 };
  return blend(rising, { lean: 0, ax: -17, ay: -2, bx: 17, by: -2, blade: 3.3, fy: -3, gy: -10 }, clamp(0.5 - vy / 16));
}

/**
 * A limb of two equal bones, as three points. It bends forward with `way` 1, and back with -1.
 * @type {(x: number, y: number, toX: number, toY: number, bone: number, way: number) => number[]}
 */
export function limb(x, y, toX, toY, bone, way) {
  const [dx, dy] = [toX - x, toY - y];
  const span = Math.hypot(dx, dy) || 1;
  const bend = (way * Math.sqrt(Math.max(0, bone ** 2 - span ** 2 / 4))) / span;
  return [x, y, x + dx / 2 + dy * bend, y + dy / 2 - dx * bend, toX, toY];
}

/**
 * Where each part of a puppet is.
 * @param {Puppet} puppet
 */
export function skeleton(puppet, shoulders = 0, reach = 1) {
  const pose = poseOf(puppet);
  const { hx, hy, lean } = pose;
  const [x, y] = [hx + 21 * Math.sin(lean), hy - 21 * Math.cos(lean)];
  /** @type {(from: number, dx: number, dy: number) => number[]} */
  const arm = (from, dx, dy) => limb(from, y, from + dx * reach, y + dy * reach, 12 * reach, -1);
  return {
    pose,
    hip: { x: hx, y: hy, turn: lean },
    neck: { x, y, turn: lean * 0.45 },
    nearArm: arm(x - shoulders, pose.ax, pose.ay),
    farArm: arm(x + shoulders, pose.bx, pose.by),
    nearLeg: limb(hx + 1, hy, pose.fx, pose.fy - 3, 16, 1),
    farLeg: limb(hx - 1, hy, pose.gx, pose.gy - 3, 16, 1),
  };
}
