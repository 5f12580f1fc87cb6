// The dice: where they lie, and how they fly and turn.

/** @import { Film, Piece, Pose, View } from "../types.js" */

import * as THREE from "../three/build/three.module.min.js";
import { dieFace, haze } from "./paint.js";
import { lay, ring, sheet } from "./shapes.js";

/** In the order of a box's sides: east, west, north, south, top, bottom. */
const FACES = [2, 5, 3, 4, 1, 6];

/** @param {Pose} pose */
const turnOf = ({ qx, qy, qz, qw }) => new THREE.Quaternion(qx, qy, qz, qw);

/**
 * A die with rounded edges.
 * @param {number} size
 * @param {string} colour
 */
export function cube(size, colour) {
  const geometry = new THREE.BoxGeometry(size, size, size, 8, 8, 8);
  const { position, normal } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const point = new THREE.Vector3().fromBufferAttribute(position, i);
    const core = point.clone().clampScalar(-0.375 * size, 0.375 * size);
    const out = point.sub(core).normalize();
    normal.setXYZ(i, out.x, out.y, out.z);
    core.addScaledVector(out, size / 8);
    position.setXYZ(i, core.x, core.y, core.z);
  }
  return new THREE.Mesh(
    geometry,
    // A die glows a little, so that its colour and pips hold up at the dim ends of the table.
    FACES.map((pips) => dieFace(pips, colour)).map(
      (map) => new THREE.MeshLambertMaterial({ map, emissiveMap: map, emissive: "#606870" }),
    ),
  );
}

export class Dice extends THREE.Group {
  cubes;
  #shadows;
  #seals;
  #table;

  /** @param {View} view */
  constructor({ dice, seats, table }) {
    super();
    const shade = haze("#000c", "#0008", "#0000");
    this.#table = table;
    this.cubes = dice.map((die) => cube(table.die, seats[die.seat].colour));
    this.#shadows = dice.map(() => sheet(shade, 2, 2, true));
    this.#seals = dice.map(() => ring("#c58cff", 0.72));
    this.add(...this.cubes, ...this.#shadows, ...this.#seals);
  }

  /** @param {Piece[]} dice */
  update(dice) {
    dice.forEach(({ pose, sealed }, die) => {
      this.cubes[die].visible = Boolean(pose);
      this.#seals[die].userData.on = sealed;
      if (pose) this.cubes[die].position.copy(pose);
      if (pose) this.cubes[die].quaternion.copy(turnOf(pose));
    });
    this.#ground();
  }

  #ground() {
    const { width, depth, die } = this.#table;
    this.cubes.forEach(({ position, visible }, i) => {
      const over = visible && Math.abs(position.x) < width / 2 && Math.abs(position.y) < depth / 2;
      lay(this.#shadows[i], over ? position : undefined, die + position.z / 10);
      this.#shadows[i].material.opacity = 1 / (1 + position.z / (4 * die));
      lay(this.#seals[i], over && this.#seals[i].userData.on ? position : undefined, 0.95 * die);
    });
  }

  /**
   * @param {Film} film
   * @param {number} frame which may fall between two
   * @returns {THREE.Vector3 | undefined} where the fastest die is
   */
  roll({ tracks }, frame) {
    let [fastest, most] = [/** @type {THREE.Vector3 | undefined} */ (undefined), 0.5];
    for (const { die, from, poses } of tracks.filter((track) => track.from <= frame)) {
      const [a, b] = [0, 1].map((ahead) => {
        const at = 7 * Math.min(Math.floor(frame - from) + ahead, poses.length / 7 - 1);
        const [x, y, z, qw, qx, qy, qz] = poses.slice(at, at + 7);
        return { x, y, z, qw, qx, qy, qz };
      });
      const mesh = this.cubes[die];
      const speed = mesh.position.copy(a).distanceTo(b);
      mesh.position.lerp(b, frame % 1);
      mesh.quaternion.slerpQuaternions(turnOf(a), turnOf(b), frame % 1).normalize();
      mesh.visible = a.z > -this.#table.die;
      if (mesh.visible && speed > most) [fastest, most] = [mesh.position, speed];
    }
    this.#ground();
    return fastest;
  }

  /**
   * Each die whose face a card has changed hops and turns over.
   * @param {Piece[]} before
   * @param {Piece[]} after
   * @param {number} share
   */
  turn(before, after, share) {
    before.forEach(({ pose, pips }, die) => {
      const to = after[die].pose;
      if (!pose || !to || pips === after[die].pips) return;
      this.cubes[die].position.z = pose.z + 1.6 * this.#table.die * Math.sin(Math.PI * share);
      this.cubes[die].quaternion.slerpQuaternions(turnOf(pose), turnOf(to), share);
    });
    this.#ground();
  }
}
