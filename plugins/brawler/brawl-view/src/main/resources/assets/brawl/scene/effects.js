// Things that are over in a moment. Each is placed in the level's units, with y up.

/** @import { Pen } from "../art/pen.js" */
/** @import { Actor } from "../types.js" */

import { faint, pale } from "../art/colours.js";
import { drawFigure } from "../art/figures.js";
import { dial } from "../art/giants.js";
import { iconOutline } from "../art/icons.js";
import { TURN, between, clamp, easeOut, times } from "../maths.js";

const MOST = 300;

/** @typedef {{ x: number, y: number }} Spot */

export class Effects {
  /** @type {{ at: Spot, born: number, lasts: number, draw: (pen: Pen, part: number) => void }[]} */
  #live = [];
  /** Where words have just appeared. @type {(Spot & { born: number })[]} */
  #said = [];

  /** @type {(at: Spot, lasts: number, draw: (pen: Pen, part: number) => void, delay?: number) => void} */
  #add({ x, y }, lasts, draw, delay = 0) {
    if (this.#live.length >= MOST) this.#live.shift();
    this.#live.push({ at: { x, y: -y }, born: performance.now() + delay, lasts, draw });
  }

  clear() {
    this.#live = [];
  }

  /** @type {(pen: Pen, now: number) => void} */
  draw(pen, now) {
    this.#live = this.#live.filter(({ born, lasts }) => now < born + lasts);
    for (const { at, born, lasts, draw } of this.#live)
      if (now >= born) pen.with(at, () => draw(pen, (now - born) / lasts));
  }

  /** A star of light, and sparks thrown the way of the blow. @type {(at: Spot, way: number, size: number, colour: string) => void} */
  impact(at, way, size, colour) {
    const turn = between(-0.7, 0.7);
    const sparks = Array.from({ length: 8 }, () => [between(-1.1, 0.8), size * between(0.9, 2.4)]);
    this.#add(at, 260, (pen, part) => {
      const flare = clamp(1 - 1.8 * part);
      pen.glow(0, 0, 1.6 * size, colour, flare);
      pen.with({ turn, scale: (size / 24) * (0.7 + part), tall: flare }, () =>
        pen.shape("M-44 0-5-4 0-22 5-4 44 0 5 4 0 22-5 4Z", "#fff", false),
      );
      for (const [angle, far] of sparks) {
        const ends = [easeOut(part), easeOut(part) * (0.55 + 0.45 * part)];
        pen.line(
          ends.flatMap((out) => [way * far * out * Math.cos(angle), far * out * Math.sin(angle)]),
          pale(colour),
          3 * (1 - part) + 0.3,
        );
      }
    });
  }

  /** Bits that fly up and fall. @type {(at: Spot, count: number, size: number, colour: string) => void} */
  debris(at, count, size, colour) {
    const bits = Array.from({ length: count }, () => [size * between(-1.6, 1.6), size * between(1, 4), between(2, 6)]);
    this.#add(at, 650, (pen, part) => {
      for (const [out, up, radius] of bits) {
        const left = radius * (1 - part ** 2);
        pen.oval(out * part, Math.min(at.y, 4 * size * part ** 2 - up * part), left, left, colour, false);
      }
    });
  }

  /** @type {(at: Spot, size: number) => void} */
  dust(at, size) {
    this.#add(at, 380, (pen, part) =>
      times(4, (i) => {
        const radius = size * (0.14 + 0.2 * part);
        pen.oval(
          (i - 1.5) * size * 0.6 * easeOut(part),
          -radius * (1 + (i % 2) / 2),
          radius,
          radius,
          faint("#e8dcc8", 0.35 * (1 - part)),
          false,
        );
      }),
    );
  }

  /** @type {(at: Spot, radius: number, colour: string) => void} */
  ring(at, radius, colour) {
    this.#add(at, 480, (pen, part) => {
      pen.glow(0, 0, Math.min(200, radius), colour, 1 - part);
      pen.ring(0, 0, radius * easeOut(part), radius * easeOut(part), faint(colour, 1 - part), 9 * (1 - part) + 1);
    });
  }

  /** @type {(at: Spot, colour: string) => void} */
  clock(at, colour) {
    this.#add(at, 700, (pen, part) =>
      pen.with({ alpha: 1 - part }, () => dial(pen, 0, 0, 50 + 110 * easeOut(part), 3 * part, colour)),
    );
  }

  /** A column of light, with icons rising in it. @type {(at: Spot, icon: string, colour: string) => void} */
  blessing(at, icon, colour) {
    this.#add(at, 900, (pen, part) => {
      pen.with({ wide: 0.35 }, () => pen.glow(0, -60, 170, colour, 1 - part));
      times(7, (i) =>
        pen.with(
          { x: 32 * Math.cos((TURN * i) / 7 + 3 * part) - 6, y: -12 * i - 70 * part, scale: 0.5, alpha: 2 - 2 * part },
          () => pen.shape(iconOutline(icon), colour, false),
        ),
      );
    });
  }

  /** A number or a word that pops out, above any that it would cover, and floats away. @type {(at: Spot, text: string, size: number, colour: string, drift?: number) => void} */
  words(at, text, size, colour, drift = 0) {
    const born = performance.now();
    this.#said = this.#said.filter((other) => born - other.born < 260);
    const near = this.#said.filter(({ x }) => Math.abs(x - at.x) < 0.8 * size * text.length);
    const lines = [0, 1, 2, 3, 4, 5].map((line) => at.y + 24 * line);
    const y = lines.find((line) => near.every((other) => Math.abs(other.y - line) > 20)) ?? at.y;
    this.#said.push({ x: at.x, y, born });
    this.#add({ x: at.x, y }, drift ? 800 : 1400, (pen, part) => {
      const place = { x: drift * easeOut(part), y: -46 * easeOut(part), scale: 1 + 0.8 * clamp(1 - 8 * part) };
      pen.with({ ...place, alpha: 4 * (1 - part) }, () => pen.text(text, size, colour));
    });
  }

  /** An item that springs out and flies to whoever earned it. @type {(at: Spot, to: Spot, icon: string | undefined, colour: string) => void} */
  loot(at, to, icon, colour) {
    const out = between(-60, 60);
    this.#add(at, 1000, (pen, part) => {
      const [hop, pull] = [clamp(2 * part), clamp(3 * part - 2) ** 2];
      const x = out * hop * (1 - pull) + (to.x - at.x) * pull;
      const y = -70 * Math.sin(Math.PI * hop) + (at.y - to.y - 30) * pull - 14;
      pen.glow(x, y, 28, colour, 0.7);
      pen.with({ x: x - 12, y: y - 12 }, () => pen.shape(iconOutline(icon), colour));
    });
  }

  /** A slain monster is thrown back, and fades. @type {(actor: Actor, way: number) => void} */
  corpse(actor, way) {
    const { boss, height } = actor.figure;
    /** @type {Actor} */
    const limp = { ...actor, state: "hurt", beat: undefined };
    this.#add(actor, boss ? 1800 : 420, (pen, part) => {
      const thrown = boss
        ? { x: 5 * Math.sin(90 * part) }
        : { x: 110 * way * part, y: -46 * Math.sin(2.6 * part), turn: 1.5 * way * part };
      const solid = part < 0.2 || (boss && part > 0.6) ? "#fff" : undefined;
      pen.with({ ...thrown, wide: actor.sprite.facing, alpha: 2 * (1 - part), solid }, () => drawFigure(pen, limp));
      if (boss) pen.glow(0, -height / 2, 2 * height * part, actor.accent, 3 * (1 - part));
    });
  }
}
