// The camera, which glides towards the shot that is wanted, and finds the shot that takes in a set of points.

import { MathUtils, PerspectiveCamera, Vector3 } from "../three/build/three.module.min.js";

/** @typedef {{ from: Vector3, at: Vector3 }} Shot */

export class Camera extends PerspectiveCamera {
  /** While it is set the camera stays where it is, so that a drag means the same from start to end. */
  frozen = false;
  #at = new Vector3();

  constructor() {
    super(34, 1, 60, 9000);
    this.up.set(0, 0, 1);
  }

  /** A narrow picture is spent on the felt, and cuts into those who sit at the sides. */
  get narrow() {
    return this.aspect < 1.5;
  }

  /**
   * The nearest shot that has all the points in it.
   * @param {Vector3[]} points
   * @param {Vector3} ahead level, and of length 1
   * @param {number} degrees below the level
   * @returns {Shot}
   */
  framing(points, ahead, degrees) {
    const dip = MathUtils.degToRad(degrees);
    const forward = ahead.clone().multiplyScalar(Math.cos(dip)).setZ(-Math.sin(dip));
    const right = new Vector3(ahead.y, -ahead.x, 0);
    const up = right.clone().cross(forward);
    const from = new Vector3();
    const slope = Math.tan(MathUtils.degToRad(this.fov / 2));
    // Along each axis of the picture, two sides of the frustum are slid in until they touch a point.
    const depths = [up, right].map((axis) => {
      const spread = axis === up ? slope : slope * this.aspect;
      const [high, low] = [1, -1].map((side) =>
        Math.max(...points.map((p) => side * p.dot(axis) - spread * p.dot(forward))),
      );
      from.addScaledVector(axis, (high - low) / 2);
      return -(high + low) / (2 * spread);
    });
    const depth = Math.min(...depths);
    return { from: from.clone().addScaledVector(forward, depth), at: from };
  }

  /**
   * @param {Shot} shot
   * @param {number} share of the way to go now
   * @returns {boolean} whether there is further to go
   */
  glide({ from, at }, share) {
    if (this.frozen) return false;
    const far = this.position.distanceTo(from) + this.#at.distanceTo(at) > 3;
    this.position.lerp(from, far ? share : 1);
    this.lookAt(this.#at.lerp(at, far ? share : 1));
    this.updateMatrixWorld();
    return far;
  }
}
