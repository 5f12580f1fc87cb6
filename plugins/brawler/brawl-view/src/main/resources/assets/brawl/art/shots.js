// The props: each is drawn at its own size, about its middle, flying to the right.

/** @import { Puppet } from "../types.js" */
/** @import { Pen } from "./pen.js" */

import { times } from "../maths.js";
import { pale } from "./colours.js";

/** @type {Record<string, (pen: Pen, puppet: Puppet) => void>} */
export const SHOTS = {
  none() {},

  arrow(pen, { colour, figure: { width, height } }) {
    pen.glow(width / 3, 0, 2.6 * height, colour, 0.7);
    pen.with({ wide: width / 40, tall: height / 8, outline: 1.5 }, () =>
      pen.shape("M22 0 11-4V-1H-12L-16-4H-22L-18 0-22 4H-16L-12 1H11V4Z", colour),
    );
  },

  orb(pen, { colour, age, figure: { width } }) {
    const radius = (width / 2) * (0.85 + 0.1 * Math.sin(age / 2));
    pen.glow(0, 0, 3 * radius, colour);
    pen.oval(0, 0, radius, radius, colour, false);
    pen.oval(radius / 6, 0, 0.55 * radius, 0.55 * radius, pale(colour, 0.8), false);
  },

  comet(pen, { colour, age, figure: { width, height } }) {
    pen.glow(0, 0, 1.5 * width, colour);
    times(3, (i) =>
      pen.with({ wide: width / 100, tall: (height / 100) * (1 - 0.3 * i), alpha: 0.6 + 0.2 * i }, () =>
        pen.shape("M70 0Q20-55-60-50L-20-28-170-14-90 0-170 14-20 28-60 50Q20 55 70 0", pale(colour, i / 2), false),
      ),
    );
    times(3, (i) => pen.ring(-((age * 14 + 70 * i) % 210), 0, 12, 0.7 * height, pale(colour), 2));
  },

  wave(pen, { colour, age, figure: { width, height } }) {
    pen.glow(0, 0, 1.5 * height, colour);
    times(3, (i) =>
      pen.with(
        {
          x: -0.4 * width * i,
          y: height / 2,
          wide: width / 40,
          tall: (height / 40) * (1.1 - 0.3 * i + 0.12 * Math.sin(age + i)),
        },
        () => pen.shape("M-20 0-8-24-3-14 10-42 13-16 19-22 20 0Z", pale(colour, 0.5 - 0.25 * i)),
      ),
    );
  },
};
