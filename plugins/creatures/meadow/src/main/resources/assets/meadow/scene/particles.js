// Small things that fly up and are gone.

/** @import { Pen, Picture } from "./pixels.js" */

import { picture, stamp } from "./pixels.js";

/** Speeds are in pixels a second. What has a weight below 0 floats. */
const KINDS = {
  heart: {
    speed: 30,
    weight: -20,
    looks: [picture(".##.##./#o#####/#######/.#####./..###../...#...", { "#": "#f0567e", o: "#ffd3de" })],
  },
  crumb: { speed: 50, weight: 170, looks: ["#f2705a", "#ffe2a8"].map((c) => picture("##/##", { "#": c })) },
  grass: { speed: 75, weight: 130, looks: ["#357a48", "#c2e882"].map((c) => picture("..#/.##/##.", { "#": c })) },
  dust: { speed: 45, weight: 0, looks: [picture(".##./####/####/.##.", { "#": "#fff8e8" })] },
  sparkle: {
    speed: 55,
    weight: 20,
    looks: ["#ffd24d", "#fff6c9"].map((c) => picture("..#../..#../##o##/..#../..#..", { "#": c, o: "#ffffff" })),
  },
  note: {
    speed: 28,
    weight: -15,
    looks: ["#5d6fc0", "#d95f8a"].map((c) => picture("..###/..#.#/..#../..#../###../###..", { "#": c })),
  },
};

export class Particles {
  /** @type {{ look: Picture, x: number, y: number, dx: number, dy: number, weight: number, life: number }[]} */
  #flying = [];

  /**
   * @param {keyof typeof KINDS} kind
   * @param {{ x: number, y: number }} from
   * @param {number} count
   */
  burst(kind, { x, y }, count) {
    const { speed, weight, looks } = KINDS[kind];
    for (let i = 0; i < count; i++) {
      const angle = (Math.PI * (i + 0.25 + Math.random() / 2)) / count;
      const force = speed * (0.6 + 0.6 * Math.random());
      const [dx, dy] = [force * Math.cos(angle), -force * Math.sin(angle)];
      const life = 0.6 + 0.4 * Math.random();
      this.#flying.push({ look: looks[i % looks.length], x: x + dx / 5, y: y + dy / 5, dx, dy, weight, life });
    }
  }

  /** @param {number} seconds */
  advance(seconds) {
    for (const particle of this.#flying) {
      particle.dy += particle.weight * seconds;
      particle.x += particle.dx * seconds;
      particle.y += particle.dy * seconds;
      particle.life -= seconds;
    }
    this.#flying = this.#flying.filter(({ life }) => life > 0);
  }

  /** @param {Pen} pen */
  paint(pen) {
    for (const { look, x, y, life } of this.#flying) {
      pen.globalAlpha = Math.min(1, life * 5);
      stamp(pen, look, x, y);
    }
    pen.globalAlpha = 1;
  }
}
