// What a blow looks like: the warning before a monster's, and the light that a weapon or a shot leaves.

/** @import { Pen } from "../art/pen.js" */
/** @import { Actor, Beat, Box } from "../types.js" */

import { faint, pale } from "../art/colours.js";
import { pick } from "../book.js";
import { TURN, clamp, easeOut, lerp, noise, times } from "../maths.js";

const DANGER = "#ff4d4d";
/** For how many ticks a trail outlasts its blow. */
const FADING = 8;

/**
 * A crescent in a circle of radius 1, thickest near its leading end.
 * @type {(pen: Pen, from: number, to: number, colour: string) => void}
 */
function crescent(pen, from, to, colour) {
  for (const [thickness, hue] of /** @type {const} */ ([
    [0.42, faint(colour, 0.55)],
    [0.16, "#fff"],
  ])) {
    const [outer, inner] = /** @type {number[][]} */ ([[], []]);
    times(19, (i) => {
      const [angle, far] = [lerp(from, to, i / 18), 1 - thickness * Math.sin(Math.PI * (i / 18) ** 2)];
      outer.push(Math.cos(angle), Math.sin(angle));
      inner.unshift(far * Math.cos(angle), far * Math.sin(angle));
    });
    pen.polygon([...outer, ...inner], hue, false);
  }
}

/** @typedef {(pen: Pen, box: Box, part: number, colour: string, elapsed: number) => void} Trail */

/** @type {(from: number, to: number, tall: number) => Trail} */
const arc = (from, to, tall) => (pen, box, part, colour) =>
  pen.with({ y: -box.y - 0.46 * box.height, wide: box.x + box.width / 2, tall: tall * box.height }, () =>
    crescent(pen, lerp(from, to, 0.75 * part ** 2), lerp(from, to, easeOut(clamp(0.25 + 2.5 * part))), colour),
  );

/** @type {Trail} */
function quake(pen, { x, width }, part, colour) {
  const far = (easeOut(part) * width) / 2;
  pen.ring(x, 0, far, far / 8, pale(colour), 7 * (1 - part) + 1);
  times(9, (i) => {
    const along = x + (far * (i - 4)) / 4.5;
    pen.polygon(
      [along - 7, 0, along + 4 * (i - 4), -(25 + 45 * noise(i)) * Math.sin(Math.PI * part ** 0.6), along + 7, 0],
      colour,
      false,
    );
  });
}

/** @type {Record<string, Trail>} */
const TRAILS = {
  slash: arc(-2.1, 1.1, 0.48),
  backslash: arc(1.7, -1.6, 0.42),
  uppercut: arc(1.3, -1.7, 0.62),
  smash(pen, box, part, colour, elapsed) {
    if (box.x) arc(-2.1, 0.7, 0.7)(pen, box, part, colour, elapsed);
    quake(pen, box, part, colour, elapsed);
  },
  soar: quake,
  spin(pen, box, _part, colour, elapsed) {
    times(2, (i) =>
      pen.with({ y: -box.height * (0.34 + 0.14 * i), wide: box.width / 2, tall: 0.26 * box.height }, () =>
        crescent(pen, 0.7 * elapsed + Math.PI * i, 0.7 * elapsed + Math.PI * i + 3.6, colour),
      ),
    );
  },
  dash(pen, { height, width }, _part, colour, elapsed) {
    times(6, (i) => {
      const [y, x] = [(-height * (i + 0.5)) / 6, -width * noise(i + Math.floor(elapsed / 2))];
      pen.polygon([x + 20, y - 1.6, x + 20, y + 1.6, x - 130, y], i % 2 ? "#fff" : colour, false);
    });
  },
  burst(pen, { y, width, height }, part, colour) {
    const [far, middle] = [(easeOut(part) * width) / 2, -y - 0.42 * height];
    pen.glow(0, middle, 0.6 * width, colour, 0.8);
    pen.ring(0, middle, far, 0.85 * far, pale(colour), 12 * (1 - part) + 1);
    times(8, (i) =>
      pen.with({ y: middle, turn: (TURN * (i + noise(i))) / 8 }, () =>
        pen.polygon([far * part, -4, 1.25 * far, 0, far * part, 4], "#fff", false),
      ),
    );
  },
};

/**
 * About the actor's feet, facing right.
 * @type {(pen: Pen, beat: Beat, colour: string) => void}
 */
export function drawTrail(pen, { skill, pose, elapsed, wind }, colour) {
  if (skill.charge) {
    pen.glow(34, -44, 20 + 60 * wind, colour);
    times(10, (i) => {
      const [far, angle] = [(30 + 70 * wind) * (1 - ((elapsed / 24 + noise(i)) % 1)), TURN * noise(i + 0.5)];
      pen.line(
        [far, 1.2 * far].flatMap((out) => [34 + out * Math.cos(angle), -44 + out * Math.sin(angle)]),
        colour,
        1.5,
      );
    });
  } else if (pose === "flurry") {
    times(4, (i) => {
      const cut = Math.floor(elapsed / 2) - i;
      pen.with(
        {
          x: 560 * noise(cut) - 230,
          y: -20 - 130 * noise(cut + 0.3),
          turn: 2 * noise(cut + 0.6) - 1,
          alpha: 1 - i / 4,
        },
        () => pen.polygon([-190, 0, 0, -3.5, 190, 0, 0, 3.5], i ? colour : "#fff", false),
      );
    });
  }
  for (const box of skill.hits) {
    const part = (elapsed - box.at + 0.5) / (box.until - box.at + FADING);
    if (part > 0 && part < 1)
      pen.with({ alpha: 2.2 * (1 - part) }, () => pick(TRAILS, pose)?.(pen, box, part, colour, elapsed));
  }
}

/**
 * Marks where a monster is about to strike. The mark fills as the blow comes.
 * @type {(pen: Pen, beat: Beat, height: number) => void}
 */
export function drawWarning(pen, { skill, wind, swing }, height) {
  if (swing > 0) return;
  for (const { x, width } of skill.hits) {
    pen.oval(x, 2, width / 2, 8, faint(DANGER, 0.25), false);
    pen.oval(x, 2, (wind * width) / 2, 8 * wind, faint(DANGER, 0.6), false);
    pen.ring(x, 2, width / 2, 8, DANGER, 1.5);
  }
  pen.with({ y: -height - 26, scale: easeOut(clamp(4 * wind)) }, () =>
    pen.shape("M-4-22H4L2-7H-2ZM-2.500-3H2.500V2H-2.500Z", "#ffd23d"),
  );
}

/**
 * The streak behind a shot, in the level's units.
 * @type {(pen: Pen, actor: Actor) => void}
 */
export function drawStreak(pen, { past, x, y, colour, figure }) {
  const [tail, half] = [past[Math.max(0, past.length - 8)], figure.height / 2];
  if (Math.abs(tail.x - x) < 10) return;
  pen.with({ y: -half, lit: true }, () =>
    pen.polygon([x, -y - 0.7 * half, x, -y + 0.7 * half, tail.x, -tail.y], faint(colour, 0.45), false),
  );
}
