// What part of the level the canvas shows. Its lengths on screen are in the canvas's own pixels.

/** @import { Actor, Shown } from "../types.js" */
/** @import { Pen } from "../art/pen.js" */

import { between, clamp, lerp } from "../maths.js";

/** The least that is in sight, in units: in a level, and at home. */
const LEVEL = { width: 520, height: 440 };
const HOME = { width: 360, height: 190 };
const MARGIN = 110;
/** A foe within this distance draws the camera towards it. */
const NOTICE = 560;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera {
  x = 0;
  lift = 0;
  zoom = 1;
  /** Pixels to a unit, before zooming. */
  base = 1;
  /** The part of the canvas that nothing covers. The floor is its bottom edge. */
  view = { middle: 0, floor: 0, width: 1, height: 1 };
  jolt = { x: 0, y: 0 };
  #shake = 0;
  #placed = false;

  get scale() {
    return this.base * this.zoom;
  }

  /**
   * Where the canvas begins and ends, in units.
   * @param {HTMLCanvasElement} canvas
   */
  edges({ width }) {
    const left = this.x - this.view.middle / this.scale;
    return [left, left + width / this.scale];
  }

  /** Has the next frame jump to its place, rather than glide there. */
  cut() {
    this.#placed = false;
  }

  /** @param {number} strength in units */
  shake(strength) {
    if (!calm.matches) this.#shake = Math.max(this.#shake, strength);
  }

  rest() {
    const base = Math.min(this.view.width / HOME.width, this.view.height / HOME.height);
    Object.assign(this, { x: 0, lift: 0, zoom: 1, base, jolt: { x: 0, y: 0 } });
  }

  /**
   * Keeps this page's heroes in sight, and the foes near them as far as there is room.
   * @type {(shown: Shown, heroes: Actor[], foes: Actor[], elapsed: number) => void}
   */
  follow({ outing, level }, heroes, foes, elapsed) {
    /** @param {number} lag in milliseconds */
    const ease = (lag) => (this.#placed ? 1 - Math.exp(-elapsed / lag) : 1);
    this.base = Math.min(this.view.width / LEVEL.width, this.view.height / LEVEL.height);
    if (!heroes.length || !level) return;
    const own = heroes.map((hero) => hero.x);
    const [left, right] = [Math.min(...own), Math.max(...own)];
    const near = foes.map((foe) => foe.x).filter((x) => x > left - NOTICE && x < right + NOTICE);
    const [from, to] = [Math.min(left, ...near), Math.max(right + (outing.fighting ? 0 : 260), ...near)];
    /** @param {number} span */
    const fitting = (span) => this.view.width / this.base / (span + 2 * MARGIN);
    this.zoom = lerp(
      this.zoom,
      clamp(Math.min(Math.max(0.8, fitting(to - from)), fitting(right - left)), 0.55, 1),
      ease(600),
    );
    const reach = this.view.width / this.scale / 2;
    const slack = Math.max(0, reach - 1.4 * MARGIN - (right - left) / 2);
    const wanted = (left + right) / 2 + clamp((from + to - left - right) / 2, -slack, slack);
    const [first, last] = outing.fighting ? [outing.left - 70, outing.right + 70] : [-40, level.width + 40];
    const within = last - first < 2 * reach ? (first + last) / 2 : clamp(wanted, first + reach, last - reach);
    this.x = lerp(this.x, within, ease(170));
    const top = Math.max(...heroes.map((hero) => hero.y + hero.figure.height)) + 70;
    this.lift = lerp(this.lift, Math.max(0, top - this.view.floor / this.scale), ease(130));
    this.#shake *= 1 - ease(70);
    this.jolt = { x: this.#shake * between(-1, 1), y: this.#shake * between(-0.7, 0.7) };
    this.#placed = true;
  }

  /**
   * Draws in the level's units, with y going down from the floor.
   * @type {(pen: Pen, draw: () => void) => void}
   */
  through(pen, draw) {
    const { scale, view, jolt } = this;
    pen.with({ x: view.middle + (jolt.x - this.x) * scale, y: view.floor + (jolt.y + this.lift) * scale, scale }, draw);
  }
}
