// Where everything is between two ticks. It only ever shows a moment that the server has already reached.

/** @import { Actor, Beat, Sample, Shown, Skill } from "../types.js" */

import { find, pick, puppetOf, wingsOf } from "../book.js";
import { POSES } from "../art/poses.js";
import { clamp, lerp } from "../maths.js";

/** The pace is taken from this many arrivals, which evens out the jitter between them. */
const ARRIVALS = 20;
/** After a silence this long, in milliseconds, the game was paused and the pace is taken afresh. */
const SILENCE = 250;
/** How many ticks the picture stays behind. With less, a tick that comes late is seen as a stutter. */
const LAG = 0.75;
const KEPT_SAMPLES = 10;
/** A swing begins this many ticks before its blow lands. */
const LEAD = 1.5;

/** @type {(skill: Skill, elapsed: number) => Beat} */
function beatOf(skill, elapsed) {
  const { pose = "" } = skill.look;
  const known = pick(POSES, pose) || pose === "flurry" || pose === "burst";
  const start = skill.charge ? skill.ticks : skill.strikes - LEAD;
  const end = Math.max(skill.strikes, ...skill.hits.map((hit) => hit.until)) + 2;
  return {
    skill,
    pose: known ? pose : skill.charge ? "draw" : skill.hits.length ? "slash" : "shoot",
    elapsed,
    wind: clamp(elapsed / Math.max(1, start)),
    swing: clamp((elapsed - start) / (2 * LEAD)),
    rest: clamp((elapsed - end) / Math.max(1, skill.ticks - end)),
  };
}

export class Timeline {
  /** @type {Map<number, Actor>} */
  actors = new Map();
  /** @type {{ tick: number, at: number }[]} */
  #arrivals = [];
  #tick = 0;

  /** @type {(shown: Shown, now: number) => void} */
  add(shown, now) {
    const { tick, book } = shown;
    const last = this.#arrivals.at(-1);
    if (last && tick < last.tick) this.clear();
    if (last && now - last.at > SILENCE && tick !== last.tick) this.#arrivals = [];
    if (tick !== last?.tick) this.#arrivals = [...this.#arrivals.slice(1 - ARRIVALS), { tick, at: now }];
    const before = this.actors;
    this.actors = new Map();
    for (const sprite of shown.sprites) {
      const { id, x, y, age, state } = sprite;
      const figure = find(book.figures, sprite.figure);
      if (!figure) continue;
      const actor = before.get(id) ?? { ...puppetOf(figure), sprite, x, y, past: [], seen: now, struck: -Infinity };
      const player = shown.gauges.find((gauges) => gauges.actor === id)?.player;
      actor.past = [...actor.past.filter((old) => old.tick < tick).slice(1 - KEPT_SAMPLES), { tick, x, y, age }];
      this.actors.set(id, Object.assign(actor, { sprite, figure, state, wings: player && wingsOf(shown, player) }));
    }
  }

  clear() {
    this.actors = new Map();
    this.#arrivals = [];
    this.#tick = 0;
  }

  /**
   * Moves every actor to this moment: it reaches each tick just before the next one is due.
   * @type {(shown: Shown, now: number) => void}
   */
  advance(shown, now) {
    const [first, last] = [this.#arrivals[0], this.#arrivals.at(-1)];
    if (!last) return;
    const rate = (last.tick - first.tick) / (last.at - first.at || 1);
    const due = this.#arrivals.reduce((sum, { tick, at }) => sum + tick + (now - at) * rate, 0) / this.#arrivals.length;
    this.#tick = rate ? clamp(due - LAG, Math.max(this.#tick, last.tick - 2), last.tick) : last.tick;
    for (const actor of this.actors.values()) {
      const { sprite } = actor;
      Object.assign(actor, at(actor.past, this.#tick));
      actor.vx *= sprite.facing;
      const skill = sprite.state === "attack" ? find(shown.book.skills, sprite.skill) : undefined;
      actor.beat = skill && beatOf(skill, Math.max(0, sprite.elapsed - (sprite.age - actor.age)));
    }
  }
}

/** @type {(past: Sample[], tick: number) => { x: number, y: number, age: number, vx: number, vy: number }} */
function at(past, tick) {
  const next = past.findIndex((sample, i) => i > 0 && sample.tick >= tick);
  const [from, to = from] = next < 0 ? past.slice(-2) : past.slice(next - 1);
  const span = to.tick - from.tick || 1;
  const part = clamp((tick - from.tick) / span);
  return {
    x: lerp(from.x, to.x, part),
    y: lerp(from.y, to.y, part),
    age: lerp(from.age, to.age, part),
    vx: (to.x - from.x) / span,
    vy: (to.y - from.y) / span,
  };
}
