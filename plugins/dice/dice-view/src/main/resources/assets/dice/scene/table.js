// The table: felt, boards, a gutter that fallen dice drop into, a ledge with candles, and the marks of the match.

/** @import { Circle, Felt, View } from "../types.js" */
/** @import { Part } from "./shapes.js" */

import * as THREE from "../three/build/three.module.min.js";
import { FLOOR } from "./figure.js";
import { Flame } from "./flame.js";
import { felt, planks, texture, wash } from "./paint.js";
import { lay, model, put, ring, sheet } from "./shapes.js";

const GUTTER = 22;
const LEDGE = 70;

/** From the felt's edge to the middle of the ledge. */
export const TO_LEDGE = GUTTER + LEDGE / 2;

const ale = () =>
  texture(128, 128, (pen) => {
    pen.arc(64, 64, 63, 0, 7);
    pen.clip();
    wash(pen, [64, 64, 64], "#d99a2ec0", "#c9851fc0", "#b9741ac0", "#a86414d0", "#9a5a12d0", "#f6e6b8");
    pen.strokeStyle = "#fff7dcb0";
    pen.lineWidth = 4;
    pen.stroke(new Path2D("M30 56a38 38 0 0 1 26-26M66 28h5M80 86a5 5 0 1 0 .1 0M94 68a3 3 0 1 0 .1 0"));
  });

export class Table extends THREE.Group {
  #zone = new THREE.Group().add(ring("#ffdf80", 0, 0.2), ring("#ffd75e", 0.955));
  #next = new THREE.Group();
  #edge = new THREE.Mesh(new THREE.PlaneGeometry(1, 1), new THREE.MeshBasicMaterial());
  #spills = new THREE.Group();
  /** @type {Flame[]} */
  #flames = [];

  /** @param {Felt} table */
  constructor(table) {
    super();
    const [x, y] = [table.width / 2 + TO_LEDGE, table.depth / 2 + TO_LEDGE];
    const wood = new THREE.MeshLambertMaterial({ map: texture(512, 64, (pen) => planks(pen, 32, 27)) });
    /** @type {Part[]} */
    const parts = [["box", "#120a06", [0, 0, -44], [x, y, 4]]];
    for (const side of [1, -1]) {
      const [long, short] = [2 * x + LEDGE, 2 * y - LEDGE].map((length) => new THREE.BoxGeometry(length, LEDGE, 44));
      this.add(put(new THREE.Mesh(long, wood), [0, side * y, -26]));
      this.add(put(new THREE.Mesh(short.rotateZ(Math.PI / 2), wood), [side * x, 0, -26]));
      for (const end of [1, -1]) {
        const tall = 30 + 7 * side * end;
        parts.push(["taper", "#3a2110", [side * x, end * y, FLOOR / 2 - 20], [30, 30, -FLOOR / 2 - 20]]);
        parts.push(["taper", "#c79a3c", [side * x, end * y, 0], [25, 25, 5]]);
        parts.push(["rod", "#fff0cc", [side * x, end * y, tall], [10, 10, tall]]);
        this.#flames.push(put(new Flame(36), [side * x, end * y, 2 * tall]));
      }
    }
    for (const { x, y, width, depth, height } of table.boards) {
      parts.push(["box", "#96602f", [x, y, height / 2 - 2], [width / 2, depth / 2, height / 2 - 2]]);
      parts.push(["box", "#c8924e", [x, y, height - 2], [width / 2 + 0.5, depth / 2 + 0.5, 2]]);
    }
    for (let i = 0; i < 20; i++) this.#next.add(ring("#e6f2ff", 0.965, 0.85, Math.PI / 18).rotateZ((i * Math.PI) / 10));
    this.add(sheet(felt(table), table.width, table.depth), model(parts), ...this.#flames);
    this.add(this.#spills, this.#zone, this.#next, this.#edge);
  }

  /** @param {View} view */
  update({ rounds, round, seats, order, turn, spills }) {
    const [now, next] = [rounds[round - 1]?.zone, rounds[round]?.zone];
    lay(this.#zone, now, now?.radius);
    lay(this.#next, JSON.stringify(now) === JSON.stringify(next) ? undefined : next, next?.radius);
    const mover = seats[order[turn]];
    lay(this.#edge, mover);
    this.#edge.scale.set(7, mover.length, 1);
    this.#edge.rotation.z = THREE.MathUtils.degToRad(mover.facing);
    this.#edge.material.color.set(mover.colour);
    this.spill(spills);
  }

  /**
   * @param {Circle[]} spills
   * @param {number} [share] how far the newest has spread
   */
  spill(spills, share = 1) {
    while (this.#spills.children.length < spills.length) this.#spills.add(sheet(ale(), 2, 2, true));
    this.#spills.children.forEach((mark, i) => lay(mark, spills[i], spills[i]?.radius * (spills[i + 1] ? 1 : share)));
  }

  /** @param {number} seconds */
  animate(seconds) {
    this.#flames.forEach((flame) => flame.animate(seconds));
  }
}
