// The players on steps by their totals, under a shower of coins. It is laid out along x, facing -y.

/** @import { View } from "../types.js" */

import * as THREE from "../three/build/three.module.min.js";
import { Figure, FLOOR } from "./figure.js";
import { lookOf } from "./looks.js";
import { placard, scatter } from "./paint.js";
import { coins } from "./place.js";
import { model, put, sheet } from "./shapes.js";

const WIDTH = 270;
const SHOWER = 50;

export class Podium extends THREE.Group {
  figures;
  #winners;
  #coins = coins(SHOWER);

  /** @param {View} view */
  constructor({ seats }) {
    super();
    // The best stands in the middle, and the others to either side in turn.
    const ranked = seats.toSorted((a, b) => b.total - a.total);
    const row = [...ranked.filter((_, i) => i % 2).reverse(), ...ranked.filter((_, i) => i % 2 === 0)];
    this.figures = row.map((seat, i) => {
      const above = seats.filter((other) => other.total > seat.total).length;
      const [x, height] = [WIDTH * (i - (row.length - 1) / 2), Math.max(140, 320 - 60 * above)];
      const figure = put(new Figure(lookOf(seat.opponent, seat.colour), seat.colour), [x, 0, height + 0.15 * FLOOR]);
      figure.rotation.z = -Math.PI / 2;
      figure.scale.setScalar(0.85);
      const step = model([
        ["box", "#6b4020", [x, 0, FLOOR + height / 2], [WIDTH / 2 - 6, 110, height / 2 - 1]],
        ["box", above ? "#2e6a43" : "#f5c13e", [x, 0, FLOOR + height - 4], [WIDTH / 2 - 2, 116, 5]],
      ]);
      this.add(step, figure, put(sheet(placard(seat), 170, 117), [x, -113, FLOOR + height - 74], Math.PI / 2));
      return figure;
    });
    this.#winners = this.figures.filter((_, i) => row[i].total === ranked[0].total);
    this.add(this.#coins);
  }

  /** What the camera must take in. */
  get corners() {
    const x = (WIDTH * this.figures.length) / 2 + 20;
    return [-x, x].flatMap((x) => [FLOOR - 20, 590].map((z) => this.localToWorld(new THREE.Vector3(x, -110, z))));
  }

  /** @param {number} seconds */
  animate(seconds) {
    for (const winner of this.#winners) {
      winner.arms = [0, 2].map((lag) => 0.95 + 0.15 * Math.sin(7 * seconds + lag));
      winner.tilt = 0.15 * Math.sin(3.5 * seconds);
    }
    for (let i = 0; i < SHOWER; i++) {
      const fallen = (scatter(i) + 0.35 * seconds) % 1;
      const matrix = new THREE.Matrix4().makeRotationFromEuler(new THREE.Euler(5 * seconds + i, i, 0));
      this.#coins.setMatrixAt(
        i,
        matrix.setPosition(1200 * scatter(-i) - 600, 300 * scatter(i + 0.5) - 200, 760 - 1000 * fallen),
      );
    }
    this.#coins.instanceMatrix.needsUpdate = true;
  }
}
