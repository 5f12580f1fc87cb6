// What the rest of the drawing may ask of the picture.

/** @import { Draft } from "../aim/draft.js" */
/** @import { Clock } from "../shows/clock.js" */
/** @import { Film, View } from "../types.js" */

import { Vector3 } from "../three/build/three.module.min.js";
import { Screen } from "./screen.js";
import { World } from "./world.js";

/** How much of the way to a die the camera goes. */
const FOLLOW = 0.22;

/** How near to a die a tap must be, in pixels. */
const TAP = 36;

export class Stage {
  /** @type {Screen} */
  #screen = new Screen(
    (seconds, elapsed) => this.#compose(seconds, elapsed),
    () => this.#clock.on && this.#phase !== "over",
  );
  canvas = this.#screen.canvas;
  #clock;
  /** @type {World | undefined} */
  #built;
  #phase = "";
  /** How far the opening shot has got. */
  #entered = 1;
  #followed = new Vector3();
  #watched = new Vector3();

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
  }

  /** The world, for a change that must then be drawn. */
  get #world() {
    this.redraw();
    return /** @type {World} */ (this.#built);
  }

  /**
   * @param {number} seconds
   * @param {number} elapsed
   */
  #compose(seconds, elapsed) {
    const [world, { camera }] = [this.#built, this.#screen];
    if (!world) return undefined;
    const share = this.#clock.on && this.#entered === 1 ? 1 - Math.exp(-5 * elapsed) : 1;
    const shot = world.shot(camera, ["aiming", "opening"].includes(this.#phase) || !this.#clock.on);
    const start = world.room.windowShot;
    shot.at.addScaledVector(this.#followed, FOLLOW).lerp(start.at, 1 - this.#entered);
    shot.from.addScaledVector(this.#followed, FOLLOW).lerp(start.from, 1 - this.#entered);
    const sight = world.podium ? camera.position : this.#watched;
    const moving = [camera.glide(shot, share), ...world.figures.map((figure) => figure.watch(sight, share))];
    if (share < 1 && moving.includes(true)) this.redraw();
    if (this.#clock.on) world.animate(seconds);
    return world;
  }

  redraw() {
    this.#screen.redraw();
  }

  /** @param {() => void} listener */
  onFrame(listener) {
    this.#screen.listeners.push(listener);
  }

  /**
   * @param {View} view
   * @param {string} phase
   */
  update(view, phase) {
    this.#built ??= new World(view);
    this.#phase = view.over ? "over" : phase;
    this.#world.update(view);
  }

  /** @param {Draft} draft */
  aim(draft) {
    if (draft.view) this.#world.sights.update(draft, draft.view);
  }

  /** @param {boolean} frozen */
  freeze(frozen) {
    this.#screen.camera.frozen = frozen;
    this.redraw();
  }

  /** @param {MouseEvent} event */
  ground(event) {
    return this.#screen.ground(event);
  }

  /**
   * A die's centre and size in the picture.
   * @param {number} die
   */
  boxOf(die) {
    const { dice, view } = /** @type {World} */ (this.#built);
    const { position } = dice.cubes[die];
    const side = new Vector3(view.table.die, 0, 0).applyQuaternion(this.#screen.camera.quaternion).add(position);
    const centre = this.#screen.project(position);
    const size = 1.35 * (this.#screen.project(side).x - centre.x);
    return { ...centre, width: size, height: size };
  }

  /**
   * The die that a tap means, or -1.
   * @param {MouseEvent} event
   */
  dieNear({ x, y }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const gaps = this.#world.view.dice.map(({ pose }, die) => {
      const box = this.boxOf(die);
      return pose ? Math.hypot(left + box.x - x, top + box.y - y) : Infinity;
    });
    return gaps.indexOf(Math.min(TAP, ...gaps));
  }

  /** @param {number} seat */
  bySeat(seat) {
    return this.#screen.project(this.#built?.places[seat].voice ?? new Vector3());
  }

  /** @param {number} share of the opening shot */
  enter(share) {
    this.#entered = share;
    this.redraw();
  }

  /**
   * Draws the camera and every eye to a point. With none, the camera goes back.
   * @param {{ x: number, y: number }} [point]
   */
  follow(point) {
    this.#followed.set(point?.x ?? 0, point?.y ?? 0, 0);
    if (point) this.#watched.copy(this.#followed);
    this.redraw();
  }

  /**
   * Someone puts a hand to their chin and looks from die to die.
   * @param {number} seat
   * @param {number} [seconds] since they began, or nothing once they have decided
   */
  ponder(seat, seconds) {
    const { places, view } = /** @type {World} */ (this.#built);
    const { figure } = places[seat];
    const poses = view.dice.flatMap(({ pose }) => pose ?? []);
    const pose = poses[Math.floor((seconds ?? 0) / 0.9 + seat) % poses.length];
    const tilt = seconds === undefined ? 0 : 0.2;
    if (figure.tilt === tilt && (!pose || this.#watched.equals(pose))) return;
    if (pose) this.#watched.copy(pose);
    figure.tilt = tilt;
    if (this.#screen.camera.narrow) this.#followed.copy(figure.position).multiplyScalar(tilt ? 1.3 : 0);
    this.gesture(seat, 1.9 * tilt);
  }

  /**
   * @param {number} seat
   * @param {number} raised
   */
  gesture(seat, raised) {
    this.#world.places[seat].figure.arms[1] = 0.8 * raised;
  }

  /** @param {number[]} dice that a card names */
  point(dice) {
    this.#world.sights.circle(this.#world.view, dice);
  }

  /**
   * @param {Film} film
   * @param {number} frame
   */
  roll(film, frame) {
    const fastest = this.#world.dice.roll(film, frame);
    if (fastest) this.follow(fastest);
  }

  /**
   * A card or a pour takes effect.
   * @param {View} before
   * @param {View} after
   * @param {number} share
   */
  change(before, after, share) {
    this.#world.dice.turn(before.dice, after.dice, share);
    if (after.spills.length > before.spills.length) this.#world.table.spill(after.spills, share);
  }

  /**
   * @param {View} view whose live scores are being paid
   * @param {number} share
   */
  pay({ seats }, share) {
    this.#world.places.forEach((place, seat) => {
      place.pay(seats[seat].total, seats[seat].live, share);
      place.figure.arms.fill(seats[seat].live ? Math.sin(Math.PI * share) : 0);
    });
  }

  /** @param {number} seconds */
  celebrate(seconds) {
    (this.#world.podium ?? this.#world.honour()).animate(seconds);
  }

  close() {
    this.#screen.close();
  }
}
