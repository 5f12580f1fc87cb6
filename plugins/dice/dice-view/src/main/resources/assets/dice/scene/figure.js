// A person, whose head and eyes turn to what they are watching. The table's top is at a height of 0.

/** @import { Vector3 } from "../three/build/three.module.min.js" */
/** @import { Look } from "./looks.js" */

import { Group, MathUtils } from "../three/build/three.module.min.js";
import { pair } from "./looks.js";
import { model, put } from "./shapes.js";

export const FLOOR = -240;
export const HEAD = 168;

export class Figure extends Group {
  /** How far each arm is raised, from 0 to 1. */
  arms = [0, 0];
  /** How far the head leans to one side, in radians. */
  tilt = 0;
  #head;
  #pupils;
  #arms;

  /**
   * @param {Look} look
   * @param {string} coat
   */
  constructor({ skin, brows, frown, girth, head, body }, coat) {
    super();
    this.#pupils = model(pair(["ball", "#1c120c", [58, 21, 8], [4, 6.5, 7]]));
    this.#head = model([
      ["ball", skin, [0, 0, 0], [58, 58, 60]],
      ["ball", skin, [59, 0, -7], [14, 11, 13]],
      ["ball", "#6e2c24", [52, 0, -29], [6, 15, 3.5]],
      ...pair(["ball", skin, [0, 57, -2], [9, 7, 14]]),
      ...pair(["ball", "#fff8ec", [49, 21, 8], [10, 13, 13]]),
      ...pair(["ball", brows, [50, 22, 27], [6, 16, 4.5], [frown]]),
      ...head,
    ]);
    this.#head.rotation.order = "ZYX";
    this.#arms = [1, -1].map((side) => {
      const arm = model([
        ["ball", coat, [0, 0, 0], [30]],
        ["rod", coat, [20, 0, -32], [23, 23, 40], [0, -0.55]],
        ["ball", coat, [40, 0, -64], [24]],
        ["rod", coat, [72, -side * 12, -64], [20, 20, 36], [Math.PI / 2, Math.PI / 2 - side * 0.35]],
        ["ball", skin, [114, -side * 27, -66], [23, 19, 14]],
      ]);
      return put(arm, [0, side * 76 * girth, 76]);
    });
    const trunk = model([
      ["ball", coat, [0, 0, 40], [62 * girth, 80 * girth, 80]],
      ["taper", coat, [0, 0, (FLOOR + 60) / 2], [80 * girth, 102 * girth, (20 - FLOOR) / 2]],
      ["rod", "#3a2414", [0, 0, -30], [64 * girth, 82 * girth, 9]],
      ...pair(["ball", "#2a1a10", [56, 38, FLOOR + 12], [46, 26, 16]]),
      ...body,
    ]);
    this.add(trunk, put(this.#head.add(this.#pupils), [10, 0, HEAD]), ...this.#arms);
  }

  /**
   * Moves part of the way to the pose that is wanted.
   * @param {Vector3} sight
   * @param {number} share
   * @returns {boolean} whether there is further to go
   */
  watch(sight, share) {
    const { x, y, z } = this.worldToLocal(sight.clone());
    const yaw = MathUtils.clamp(Math.atan2(y, x), -1.1, 1.1);
    const dip = Math.atan2(HEAD - z, Math.hypot(x, y));
    const turn = this.#head.rotation;
    // The eyes do most of the looking down, so that a face stays in sight from above.
    const gaps = [this.tilt - turn.x, 0.4 * dip - 0.3 - turn.y, 0.75 * yaw - turn.z];
    turn.set(turn.x + share * gaps[0], turn.y + share * gaps[1], turn.z + share * gaps[2]);
    this.#pupils.position.set(0, 5 * yaw, -7 * dip);
    this.#arms.forEach((arm, i) => arm.rotation.set(0, -2 * this.arms[i], (i ? -0.8 : 0.8) * this.arms[i] ** 2));
    return gaps.some((gap) => Math.abs(gap) > 0.02);
  }
}
