// A flame and the glow around it.

import { AdditiveBlending, Group, Sprite, SpriteMaterial } from "../three/build/three.module.min.js";
import { haze, texture, wash } from "./paint.js";

const tongue = () =>
  texture(32, 64, (pen) => {
    pen.clip(new Path2D("M16 0C20 20 31 32 30 46a14 16 0 0 1-28 0C1 32 12 20 16 0z"));
    wash(pen, [16, 50, 48], "#fffbe0", "#ffd45a", "#ff8a24", "#e0401040");
  });

export class Flame extends Group {
  #tongue = new Sprite(new SpriteMaterial({ map: tongue(), depthWrite: false }));
  #glow = new Sprite(
    new SpriteMaterial({
      map: haze("#ffb05088", "#ff802028", "#ff802000"),
      blending: AdditiveBlending,
      depthWrite: false,
    }),
  );

  /** @param {number} height */
  constructor(height) {
    super();
    this.#tongue.center.set(0.5, 0);
    this.#glow.position.z = 0.4;
    this.add(this.#glow, this.#tongue).scale.setScalar(height);
    this.animate(0);
  }

  /** @param {number} seconds */
  animate(seconds) {
    const flicker = Math.sin(9 * seconds + this.id) * Math.sin(5.3 * seconds + 2 * this.id);
    this.#tongue.scale.set(0.5 - 0.04 * flicker, 1 + 0.14 * flicker, 1);
    this.#tongue.material.rotation = 0.1 * Math.sin(4 * seconds + this.id);
    this.#glow.scale.setScalar((this.scale.x > 50 ? 2 : 5) * (1 + 0.08 * flicker));
  }
}
