// What is drawn on the table while a move is chosen: the die in hand, its path, the targets, a pour's outline.

/** @import { Draft } from "../aim/draft.js" */
/** @import { View } from "../types.js" */

import * as THREE from "../three/build/three.module.min.js";
import { flight, objectionToPour, push } from "../aim/forecast.js";
import { cube } from "./dice.js";
import { lay, ring } from "./shapes.js";

const MOST_DOTS = 80;
const DOT_GAP = 19;

/** @param {THREE.MeshBasicMaterialParameters} look */
function dots(look) {
  const mesh = new THREE.InstancedMesh(new THREE.SphereGeometry(4, 8, 5), new THREE.MeshBasicMaterial(look), MOST_DOTS);
  return Object.assign(mesh, { frustumCulled: false });
}

export class Sights extends THREE.Group {
  #path = dots({ color: "#fff6dc" });
  #trace = dots({ color: "#000", opacity: 0.35, transparent: true });
  #contact = ring("#fff6dc", 0.7);
  #reach = ring("#fff6dc", 0.988, 0.6);
  #pour = ring("#ffffff", 0, 0.55);
  #hands;
  #rings;

  /** @param {View} view */
  constructor({ dice, seats, table }) {
    super();
    this.#hands = seats.map((seat) => cube(table.die, seat.colour).rotateX(0.5).rotateZ(0.6));
    this.#rings = dice.map(() => ring("#ffffff", 0.84));
    this.add(this.#path, this.#trace, this.#contact, this.#reach, this.#pour, ...this.#hands, ...this.#rings);
  }

  /**
   * @param {View} view
   * @param {number[]} chosen
   * @param {number[]} [legal]
   */
  circle({ dice, table }, chosen, legal = []) {
    this.#rings.forEach((mark, die) => {
      const strong = chosen.includes(die);
      lay(mark, strong || legal.includes(die) ? dice[die].pose : undefined, table.die * (strong ? 1.2 : 1));
      mark.material.opacity = strong ? 1 : 0.35;
    });
  }

  /**
   * @param {Draft} draft
   * @param {View} view
   */
  update({ action, dice, targets, values }, view) {
    const [kind, die, { table }] = [action?.id, dice[0], view];
    const legal = targets.flat().flatMap((target) => (target.lock ? [] : [target.die]));
    const path = kind === "throw" ? flight(view, die, values) : kind === "nudge" ? push(view, die, values) : [];
    const end = path.at(-1);
    this.circle(view, dice, legal);
    this.#dot(path);
    this.#hands.forEach((hand, seat) => {
      hand.visible = kind === "throw" && seat === view.own;
      if (hand.visible) hand.position.copy(path[0]);
    });
    lay(this.#contact, end, table.die / 2);
    this.#contact.position.z = Math.max(1, (end?.z ?? 0) - table.die / 2);
    lay(this.#reach, kind === "swap" ? view.dice[die]?.pose : undefined, table.reach);
    lay(this.#pour, kind === "pour" ? { x: values.x, y: values.y } : undefined, table.spillRadius);
    this.#pour.material.color.set(objectionToPour(view, values) ? "#ff3b30" : "#ffc04a");
  }

  /** @param {THREE.Vector3[]} path */
  #dot(path) {
    const matrix = new THREE.Matrix4();
    let [count, last] = [0, path[0]];
    for (const point of path) {
      if (count === MOST_DOTS || point.distanceTo(last) < DOT_GAP) continue;
      last = point;
      this.#path.setMatrixAt(count, matrix.makeTranslation(point));
      this.#trace.setMatrixAt(count++, matrix.makeScale(1, 1, 0.1).setPosition(point.x, point.y, 1));
    }
    for (const mesh of [this.#path, this.#trace]) {
      mesh.count = count;
      mesh.instanceMatrix.needsUpdate = true;
    }
  }
}
