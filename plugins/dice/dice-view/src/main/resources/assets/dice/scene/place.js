// One seat at the table: who sits there, and the placard and coins of their total.

/** @import { Seat, View } from "../types.js" */

import * as THREE from "../three/build/three.module.min.js";
import { Figure, HEAD } from "./figure.js";
import { lookOf } from "./looks.js";
import { placard, scatter } from "./paint.js";
import { model, put, sheet } from "./shapes.js";
import { TO_LEDGE } from "./table.js";

const POINTS_A_COIN = 2;
const MOST_COINS = 60;
const STACK = 7;

/** @param {number} count */
export function coins(count) {
  const shape = new THREE.CylinderGeometry(14, 14, 4.5, 12).rotateX(Math.PI / 2);
  const gold = new THREE.MeshLambertMaterial({ color: "#f5c13e", emissive: "#4a2c00" });
  return Object.assign(new THREE.InstancedMesh(shape, gold, count), { frustumCulled: false });
}

/**
 * The way that a seat faces, its right, and how far the felt's edge is behind the middle of the table.
 * @param {View} view
 * @param {number} seat
 */
export function bearings({ seats, table }, seat) {
  const angle = THREE.MathUtils.degToRad(seats[seat].facing);
  const ahead = new THREE.Vector3(Math.cos(angle), Math.sin(angle), 0);
  const edge = Math.min(table.width / 2 / Math.abs(ahead.x), table.depth / 2 / Math.abs(ahead.y));
  return { angle, ahead, right: new THREE.Vector3(ahead.y, -ahead.x, 0), edge };
}

export class Place extends THREE.Group {
  figure;
  /** Where this seat's words appear. */
  voice = new THREE.Vector3();
  #placard;
  #coins = coins(MOST_COINS);
  #mug = model([
    ["rod", "#8d8a86", [0, 0, 20], [17, 17, 24]],
    ["ball", "#fff1d0", [0, 0, 44], [16, 16, 7]],
    ["ring", "#8d8a86", [19, 0, 22], [13], [Math.PI / 2]],
  ]);
  #along = new THREE.Vector3();
  #written = "";

  /** @param {Seat} seat */
  constructor(seat) {
    super();
    this.figure = new Figure(lookOf(seat.opponent, seat.colour), seat.colour);
    this.#placard = sheet(placard(seat), 116, 80);
    this.#placard.rotation.order = "ZXY";
    this.add(this.figure, this.#placard, this.#coins, this.#mug);
  }

  /**
   * Those at the sides sit a little further off and turn to the viewer, and every placard faces the viewer.
   * @param {View} view
   * @param {number} seat
   */
  arrange(view, seat) {
    const { angle, ahead, right, edge } = bearings(view, seat);
    const viewer = bearings(view, view.own);
    const [own, side] = [seat === view.own, Math.round(right.dot(viewer.ahead))];
    const spot = (/** @type {number} */ out, /** @type {number} */ along) =>
      ahead
        .clone()
        .multiplyScalar(-edge - TO_LEDGE - out)
        .addScaledVector(right, along);
    this.figure.visible = !own;
    this.figure.position.copy(spot(108, 110 * side));
    this.figure.rotation.z = angle + 0.4 * side;
    this.#along.copy(right).multiplyScalar(-side || -1);
    put(
      this.#placard,
      spot(0, own ? -330 : side ? -70 * side : 190)
        .setZ(own ? 16 : 32)
        .toArray(),
      own ? 0.45 : 1,
    );
    this.#placard.rotation.z = viewer.angle - Math.PI / 2;
    this.#coins.position.copy(this.#placard.position).setZ(0).addScaledVector(this.#along, 85);
    this.#mug.position.copy(spot(0, own ? 340 : side ? 290 * side : -170));
    this.voice.copy(own ? spot(-40, -150) : spot(side ? 70 : 20, 110 * side).setZ(HEAD - 100));
  }

  /** @param {Seat} seat */
  update(seat) {
    this.pay(seat.total, 0, 1);
    if (this.#written === `${seat.name} ${seat.total}`) return;
    this.#written = `${seat.name} ${seat.total}`;
    this.#placard.material.map?.dispose();
    this.#placard.material.map = placard(seat);
  }

  /**
   * Stacks the coins of a total, and has those of a gain fly in from the middle of the table.
   * @param {number} total
   * @param {number} gain
   * @param {number} share
   */
  pay(total, gain, share) {
    const [old, all] = [total, total + gain].map((points) => Math.min(MOST_COINS, Math.ceil(points / POINTS_A_COIN)));
    const middle = this.#coins.position.clone().negate();
    for (let i = 0; i < all; i++) {
      const flown = i < old ? 1 : THREE.MathUtils.clamp(2 * share - (i - old) / (all - old), 0, 1);
      const at = this.#along.clone().multiplyScalar(30 * Math.floor(i / STACK));
      at.add({ x: 4 * scatter(i), y: 4 * scatter(-i), z: 5.5 * (i % STACK) }).lerp(middle, 1 - flown);
      at.z += 170 * Math.sin(Math.PI * flown);
      this.#coins.setMatrixAt(i, new THREE.Matrix4().makeRotationX(2 * Math.PI * flown).setPosition(at));
    }
    this.#coins.count = Math.max(0, all);
    this.#coins.instanceMatrix.needsUpdate = true;
  }
}
