// The canvas, who stands on it, and the clock that moves them.

/** @import { Host, Tone } from "/app/types.js" */
/** @import { Portrait, Shown } from "../types.js" */
/** @import { Pen, Picture } from "./pixels.js" */

import { paintCreature } from "./creature.js";
import { paintField } from "./field.js";
import { Particles } from "./particles.js";
import { box, HEIGHT, oval, stamp, WIDTH } from "./pixels.js";
import { paintRoom } from "./room.js";

const SCALE = 3;
const SPOTS = { home: { x: 100, y: 134 }, explore: { x: 50, y: 138 }, wild: { x: 144, y: 118 } };
/** Where the other pets sit about the room. */
const PERCHES = [
  [54, 112],
  [150, 116],
  [34, 67],
  [166, 55],
  [33, 115],
  [182, 118],
];

/** How a creature differs from standing still on its spot. */
const atRest = () => ({ dx: 0, lift: 0, size: 1, squash: 0, lean: 0, shut: false, glowing: false });

export class Stage {
  canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT, role: "img" });
  particles = new Particles();
  own = atRest();
  wild = atRest();
  /** @type {{ look: Picture, x: number, y: number, lean: number } | undefined} */
  prop;
  rustle = 0;
  flash = 0;

  #host;
  #pen = /** @type {Pen} */ (this.canvas.getContext("2d"));
  #calm = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {"home" | "explore"} */
  #place = "home";
  /** @type {Shown | undefined} */
  #shown;
  /** @type {Set<() => void>} */
  #moves = new Set();
  #now = performance.now() / 1000;
  #frame = requestAnimationFrame(() => this.#advance());

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.canvas.className = "meadow-stage";
  }

  get ownSpot() {
    return SPOTS[this.#place];
  }

  get wildSpot() {
    return SPOTS.wild;
  }

  /** @param {"home" | "explore"} place */
  visit(place) {
    this.#place = place;
    if (this.#shown) this.update(this.#shown);
  }

  /** @param {Shown} shown */
  update(shown) {
    const { words, wild, pets, companion } = (this.#shown = shown);
    const own = pets[companion] && `${words.companion}: ${pets[companion].creature.name}`;
    const other = this.#place === "explore" && (wild ? `${words.wild}: ${wild.creature.name}` : words.quiet);
    this.canvas.ariaLabel = [words[this.#place], own, other].filter(Boolean).join(". ");
  }

  /** Clears away what a show has left behind. */
  reset() {
    this.wild = atRest();
    this.prop = undefined;
  }

  /** @param {Tone[]} tones */
  play(tones) {
    tones.forEach((tone) => this.#host.play(tone));
  }

  /**
   * Calls `step` in each frame, with a number that goes from 0 to 1. With reduced motion there is only the last call.
   * @param {number} seconds
   * @param {(part: number) => unknown} [step]
   * @returns {Promise<void>}
   */
  over(seconds, step) {
    const start = this.#now;
    return new Promise((done) => {
      const move = () => {
        const part = Math.min(1, (this.#now - start) / seconds);
        if (part === 1 || !this.#calm.matches) step?.(part);
        if (part < 1) return;
        this.#moves.delete(move);
        done();
      };
      this.#moves.add(move);
    });
  }

  close() {
    cancelAnimationFrame(this.#frame);
  }

  #advance() {
    this.#frame = requestAnimationFrame(() => this.#advance());
    const now = performance.now() / 1000;
    this.particles.advance(now - this.#now);
    this.#now = now;
    this.#moves.forEach((move) => move());
    if (this.#shown && this.canvas.isConnected) this.#paint(this.#shown, this.#calm.matches);
  }

  /**
   * @param {Shown} shown
   * @param {boolean} calm
   */
  #paint({ night, pets, companion, wild }, calm) {
    const pen = this.#pen;
    const time = calm ? 0 : this.#now;
    if (this.#place === "home") {
      paintRoom(pen, { night, time });
      const others = pets.filter((_, place) => place !== companion).slice(-PERCHES.length);
      others.forEach(({ creature }, i) => {
        const [x, y] = PERCHES[i];
        const hop = (time + i * 1.7) % 5 > 4.8 ? 2 : 0;
        paintCreature(pen, creature.sprite, x, y - hop, { shut: night });
      });
    } else {
      paintField(pen, { night, time, rustle: this.rustle }, () => {
        if (wild) this.#paintActor(wild.creature, this.wildSpot, this.wild, time * 1.2);
      });
    }
    if (pets[companion]) this.#paintActor(pets[companion].creature, this.ownSpot, this.own, time);
    if (this.prop) stamp(pen, this.prop.look, this.prop.x, this.prop.y, { scale: 2, lean: this.prop.lean });
    if (calm) return;
    this.particles.paint(pen);
    if (this.flash) box(pen, `rgb(255 252 235 / ${this.flash})`, 0, 0, WIDTH, HEIGHT);
  }

  /**
   * @param {Portrait} creature
   * @param {{ x: number, y: number }} spot
   * @param {ReturnType<typeof atRest>} pose
   * @param {number} time
   */
  #paintActor({ sprite }, { x, y }, { dx, lift, size, squash, lean, shut, glowing }, time) {
    oval(this.#pen, "#20182830", x + dx, y - 1, 17 * size, 3);
    paintCreature(this.#pen, sprite, x + dx, y - lift - (time % 1.2 > 0.6 ? 1 : 0), {
      scale: SCALE * size,
      squash,
      lean,
      shut: shut || time % 3.7 > 3.55,
      flat: glowing ? "#fffceb" : undefined,
    });
  }
}
