// The monsters that have no skeleton. `figures.js` says how large each is drawn here.

/** @import { Puppet } from "../types.js" */
/** @import { Pen } from "./pen.js" */

import { clamp, times } from "../maths.js";
import { INK, dark, pale } from "./colours.js";

/**
 * How far it has drawn back for a blow, how far it is into one, and where it is in its gait.
 * @param {Puppet} puppet
 */
function effort({ beat, state, age, vx }) {
  const moving = state === "walk" || state === "run" || Math.abs(vx) > 4;
  return {
    tense: beat ? beat.wind * (1 - beat.swing) : 0,
    lunge: beat ? beat.swing * (1 - beat.rest) : 0,
    gait: moving ? Math.sin(age / (Math.abs(vx) > 4 ? 1.8 : 4.5)) : 0,
  };
}

/** @type {(pen: Pen, puppet: Puppet, x: number, y: number, size: number, way?: number) => void} */
function eye(pen, { state, beat }, x, y, size, way = 1) {
  pen.with({ x, y, scale: size, wide: way }, () => {
    if (state === "hurt") return pen.line([-0.8, -0.8, 0.7, 0, -0.8, 0.8], INK, 0.55);
    pen.oval(0, 0, 1, 1.15, beat ? "#ffe14d" : "#fff", false);
    pen.oval(0.3 * way, 0.1, 0.5, 0.7, INK, false);
    pen.line([-1.1, -1.4, 1.1, -0.7], INK, 0.5);
  });
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
export function slime(pen, puppet) {
  const { colour, accent, age, vy } = puppet;
  const { tense, lunge, gait } = effort(puppet);
  const stretch = 0.05 * Math.sin(age / 9) + 0.12 * gait - 0.38 * tense + clamp(Math.abs(vy) / 30, 0, 0.3);
  pen.with({ y: -4 * Math.max(0, gait), wide: 1 - 0.7 * stretch, tall: 1 + stretch }, () => {
    pen.shape("M-22 0Q-30-2-26-14-21-32-6-37L-5-44 3-38Q21-35 26-14 30-2 22 0Z", colour);
    pen.shape("M-22 0Q-29-2-27-11-4-1 27-9 29-2 22 0Z", dark(colour, 0.25), false);
    pen.shape("M-19-20Q-16-30-7-32-5-29-9-27-14-24-16-19Z", accent, false);
    times(3, (i) => pen.oval(-14 + 6 * i, -8 - ((age / 5 + 7 * i) % 14), 1.7, 1.7, pale(colour), false));
    eye(pen, puppet, 4, -21, 4);
    eye(pen, puppet, 16, -21, 3.6, -1);
    pen.oval(11, -11, 3.5 + 2 * lunge, 1.2 + 4 * lunge, INK, false);
  });
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
export function boar(pen, puppet) {
  const { colour, accent, age } = puppet;
  const { tense, lunge, gait } = effort(puppet);
  const paw = gait + tense * Math.sin(age / 1.6);
  /** @type {(x: number, swing: number, hide: string) => void} */
  const leg = (x, swing, hide) => {
    pen.line([x, -20, x + 4 * swing - 2, -10, x + 9 * swing, -4], hide, 8, true);
    pen.oval(x + 9 * swing + 1, -3, 4.5, 3, "#2c2230");
  };
  leg(-18, gait, dark(colour, 0.5));
  leg(18, -gait, dark(colour, 0.5));
  pen.with({ x: -6 * tense, y: -26 + Math.sin(age / 12) - 2 * Math.abs(gait), turn: 0.14 * (tense + lunge) }, () => {
    pen.line([-36, -6, -44, -12 + 2 * gait, -42, -18], dark(colour), 3, true);
    pen.shape("M-32-14-30-25-22-21-17-32-10-26-3-37 3-29 11-36 14-27 22-29 22-16Z", dark(colour, 0.55));
    pen.shape("M-38-2Q-38-20-12-25 18-32 28-12L44-2Q47 7 40 10L20 13Q-10 17-28 12-38 8-38-2", colour);
    pen.shape("M-34 7Q-5 13 20 6L38 10 20 13Q-10 17-28 12Z", dark(colour, 0.28), false);
    times(3, (i) => pen.line([-22 + 10 * i, -14 - 2 * i, -25 + 10 * i, -5], pale(colour, 0.2), 2.5));
    pen.shape("M14-16 9-29 22-20Z", pale(colour, 0.15));
    pen.oval(43, 3, 4, 6, "#dc9a90");
    pen.shape("M28 9Q44 12 49-12 40 2 29 3Z", accent);
    eye(pen, puppet, 26, -8, 3.2);
  });
  leg(-25, -gait, dark(colour, 0.15));
  leg(10, paw, dark(colour, 0.15));
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
export function mushroom(pen, puppet) {
  const { colour, accent, age } = puppet;
  const { tense, lunge, gait } = effort(puppet);
  for (const way of [-1, 1]) pen.oval(8 * way + 4 * way * gait, -3, 7, 4, dark(accent));
  pen.with({ y: -3, turn: 0.08 * gait + 0.25 * lunge - 0.2 * tense, tall: 1 - 0.22 * tense + 0.1 * lunge }, () => {
    pen.shape("M-10-34Q-19-6-10 0H10Q19-6 10-34Z", accent);
    eye(pen, puppet, 0, -19, 3);
    eye(pen, puppet, 9, -19, 2.8, -1);
    pen.oval(5, -9, 2 + 2 * lunge, 1.5 + 3 * lunge, INK, false);
    pen.with({ y: -29 + Math.sin(age / 11), scale: 1 + 0.25 * tense }, () => {
      pen.shape("M-29-3Q-26-30 0-31 26-30 29-3 0 6-29-3", colour);
      pen.shape("M-29-3Q0-8 29-3 0 6-29-3", dark(colour, 0.45), false);
      times(4, (i) => pen.oval([-16, -3, 14, 4][i], [-14, -23, -17, -11][i], 5 - i * 0.7, 4 - i * 0.5, accent, false));
    });
  });
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
export function moth(pen, puppet) {
  const { colour, accent, age } = puppet;
  const { tense, lunge } = effort(puppet);
  /** @type {(lag: number, hue: string) => void} */
  const wing = (lag, hue) =>
    pen.with({ y: -3, turn: 0.5 * lag - 0.7 * lunge, tall: 0.6 + 0.45 * Math.sin(age / 1.9 + lag) }, () => {
      pen.shape("M0 0Q-16 8-31-3-32-14-18-14Z", dark(hue, 0.2));
      pen.shape("M4 0Q-22-10-24-37-2-42 8-22Z", hue);
      pen.oval(-9, -25, 6, 6, accent, false);
      pen.oval(-9, -25, 2.6, 2.6, INK, false);
    });
  pen.with({ y: -18 + 2 * Math.sin(age / 6), turn: 0.4 * lunge - 0.5 * tense }, () => {
    wing(1, dark(colour));
    pen.shape("M4-5Q-16-6-25 11-6 15 6 6Z", dark(colour, 0.45));
    times(3, (i) => pen.line([-16 + 6 * i, 2 - 2 * i, -13 + 6 * i, 10], accent, 1.5));
    pen.oval(7, 0, 9, 9, pale(colour, 0.55));
    times(2, (i) => pen.line([17, -5, 21 + 4 * i, -16 + 2 * i, 28 + 4 * i, -19 + 4 * i], accent, 1.6, true));
    pen.oval(17, 1, 7, 7, dark(colour, 0.2));
    eye(pen, puppet, 19, 1, 3.2);
    wing(0, colour);
  });
}

/** @type {(pen: Pen, puppet: Puppet) => void} */
export function wraith(pen, puppet) {
  const { colour, accent, age, state } = puppet;
  const { tense, lunge } = effort(puppet);
  pen.with({ y: -46 + 3 * Math.sin(age / 14), turn: 0.08 + 0.25 * lunge - 0.2 * tense }, () => {
    pen.glow(0, 0, 62, colour, 0.6);
    const hem = [0, 1, 2, 3, 4, 5, 6].flatMap((i) => [
      15 - 7.5 * i + 3 * Math.sin(age / 7 + i),
      (i % 2 ? 28 : 43) + 3 * Math.cos(age / 6 + 2 * i),
    ]);
    pen.polygon([-14, -18, 12, -18, 17, 8, ...hem, -20, 6], colour);
    pen.shape("M-4-14 6-14 3 30-9 26Z", dark(colour), false);
    pen.shape("M-16-14Q-18-32-20-47 2-46 12-35 19-24 14-13 0-7-16-14", pale(colour, 0.15));
    pen.oval(5, -25, 8, 9, INK, false);
    for (const x of [2.5, 9]) pen.oval(x, -25, 1.8, state === "hurt" ? 0.7 : 2.8, accent, false);
    const [x, y] = [22 + 10 * lunge, -2 - 20 * tense];
    pen.line([0, -9, 10, 1 - 8 * tense, x, y], pale(colour, 0.15), 8, true);
    pen.with({ x: x + 4, y: y + 9, turn: 3.14 * tense }, () => pen.shape("M-6-9H6L1 0 6 9H-6L-1 0Z", accent));
    pen.glow(x + 4, y + 9, 22 + 26 * tense, accent, 0.8);
  });
}

/** What a monster is drawn as when its shape is unknown. @type {(pen: Pen, puppet: Puppet) => void} */
export function imp(pen, puppet) {
  const { colour, accent, age, figure } = puppet;
  const { tense, lunge, gait } = effort(puppet);
  for (const way of [-1, 1])
    pen.line([7 * way, -16, 9 * way * (1 + gait), -3, 9 * way * (1 + gait) + 4, -3], dark(colour), 7, true);
  pen.with({ x: 8 * lunge, y: -30 + Math.sin(age / 10), turn: 0.35 * lunge - 0.3 * tense }, () => {
    if (figure.flies) {
      pen.with({ x: -10, turn: 0.5 * Math.sin(age / 3) }, () =>
        pen.shape("M0 0-12-26-36-14-25-8-27 2-14-1Z", dark(colour)),
      );
    }
    pen.line([-16, 10, -28, 6, -31, -4 + 3 * Math.sin(age / 8)], dark(colour), 4, true);
    pen.shape("M-14-12Q-22-24-14-33-13-22-5-18M8-18Q16-22 16-33 24-23 16-11", accent);
    pen.oval(0, 0, 21, 20, colour);
    pen.oval(4, 10, 12, 8, pale(colour, 0.3), false);
    eye(pen, puppet, 2, -6, 4);
    eye(pen, puppet, 14, -6, 3.5, -1);
    pen.shape("M1 3H17L14 8 12 5 9 9 6 5 4 8Z", "#fff", false);
    pen.line([-6, 5, 2 + 24 * lunge - 18 * tense, 15 - 14 * lunge - 24 * tense], dark(colour, 0.15), 7, true);
  });
}
