// The bands of a backdrop. Each stands on y = 0, is `SPAN` wide, and repeats; what overhangs one end shows at the other.

/** @import { Pen } from "./pen.js" */

import { TURN, times } from "../maths.js";
import { dark, mix } from "./colours.js";
import { cog, dial } from "./giants.js";

export const SPAN = 1400;

/** @typedef {{ height: number, colour: string, accent: string, any: (low: number, high: number) => number }} Band */

/** @type {(count: number, band: Band, draw: (x: number, index: number) => unknown) => void} */
const spread = (count, { any }, draw) => times(count, (i) => draw((SPAN * (i + any(0.2, 0.8))) / count, i));

/** @type {Record<string, (pen: Pen, band: Band) => void>} */
export const LAYERS = {
  hills(pen, { height, colour, any }) {
    const shift = any(0, TURN);
    const ridge = Array.from({ length: 101 }, (_, i) => {
      const angle = (TURN * i) / 100;
      return [(SPAN * i) / 100, -height * (0.68 + 0.2 * Math.sin(2 * angle + shift) + 0.1 * Math.sin(5 * angle))];
    });
    pen.polygon([-1, 0, -1, ridge[0][1], ...ridge.flat(), SPAN, 0], colour);
  },

  peaks(pen, band) {
    const { height, colour, accent, any } = band;
    spread(7, band, (x) => {
      const [top, half] = [-height * any(0.5, 1), any(190, 300)];
      pen.polygon([x - half, 0, x - half / 3, 0.72 * top, x, top, x + half / 2, 0.45 * top, x + half, 0], colour);
      pen.polygon(
        [x, top, x + half / 2, 0.45 * top, x + half, 0, x + 20, 0.3 * top, x + 26, 0.6 * top],
        mix(colour, accent, 0.18),
      );
    });
  },

  pines(pen, band) {
    const { height, colour, any } = band;
    spread(30, band, (x) => {
      const tall = height * any(0.45, 1);
      pen.box(x - 4, -tall / 2, 8, tall / 2, colour);
      times(6, (i) => {
        const [y, half] = [-tall * (1 - 0.125 * i), tall * (0.06 + 0.026 * i)];
        pen.polygon([x, y, x + half, y + 0.25 * tall, x - half, y + 0.25 * tall], colour);
      });
    });
  },

  trees(pen, band) {
    const { height, colour, accent, any } = band;
    spread(4, band, (x) => {
      const top = -height * any(0.72, 0.84);
      pen.with({ x, wide: any(0.8, 1.3), tall: -top / 400 }, () => {
        pen.shape(
          "M-60 0Q-22-20-22-120-24-240-34-280L-110-380-96-390-18-316-10-410H14L16-290 100-390 112-376 26-250Q16-120 26-50 32-12 64 0Z",
          colour,
        );
        pen.shape("M26-250Q16-120 26-50 32-12 64 0H46Q18-14 16-60 10-150 26-250", mix(colour, accent, 0.2));
      });
      times(9, () => {
        const along = x + any(-170, 170);
        pen.line([along, top, along + any(-5, 5), top + any(60, 150)], mix(colour, accent, 0.08), any(2, 4));
      });
      times(70, (i) => {
        const [angle, far, size] = [any(0, TURN), Math.sqrt(any(0, 1)), any(18, 36)];
        const leaf = mix(colour, accent, i < 25 ? 0.16 : i < 50 ? 0.07 : 0);
        pen.oval(
          x + 180 * far * Math.cos(angle),
          top + 46 * far * Math.sin(angle) - 14 + i / 3,
          1.4 * size,
          0.8 * size,
          leaf,
        );
      });
    });
  },

  ferns(pen, band) {
    const { height, colour, accent, any } = band;
    spread(20, band, (x) =>
      times(7, (i) =>
        pen.with({ x, turn: (i - 3) * 0.4, scale: (height / 60) * any(0.45, 1) }, () =>
          pen.shape("M0 0Q-11-34 3-60 9-30 0 0", colour),
        ),
      ),
    );
    spread(9, band, (x) =>
      pen.with({ x, scale: any(0.5, 1.1), turn: any(-0.2, 0.2) }, () => {
        pen.line([0, 0, 0, -20], mix(colour, accent, 0.5), 4);
        pen.shape("M-13-18Q0-38 13-18Z", accent);
        pen.glow(0, -22, 40, accent, 0.5);
      }),
    );
  },

  towers(pen, band) {
    const { height, colour, accent, any } = band;
    spread(12, band, (x, i) => {
      const [top, half] = [-height * any(0.3, 0.7), any(40, 75)];
      pen.polygon([x - half, 0, x - half, top, x, top - (i % 2) * 36, x + half, top, x + half, 0], colour);
      pen.box(x + any(-half, half - 18), top - 0.28 * height, 18, 0.3 * height, colour);
      if (i % 4 === 1) return dial(pen, x, top + 36, 24, 0.2, mix(colour, accent, 0.7));
      times(
        12,
        (j) =>
          any(0, 1) < 0.45 &&
          pen.box(x - 28 + 16 * (j % 4), top + 22 + 28 * Math.floor(j / 4), 7, 13, mix(colour, accent, any(0.3, 0.8))),
      );
    });
  },

  gears(pen, band) {
    const { height, colour, accent, any } = band;
    spread(6, band, (x) => {
      const radius = height * any(0.18, 0.36);
      const y = -any(0.4 * radius, height - radius);
      pen.polygon([x - 40, 0, x - 8, y, x + 8, y, x + 40, 0], colour);
      cog(pen, x + 2, y + 2, radius, x, mix(colour, accent, 0.3), 14);
      cog(pen, x, y, radius, x, colour, 14);
      times(5, (i) =>
        pen.with({ x, y, turn: x + (TURN * i) / 5 }, () =>
          pen.oval(radius / 2, 0, radius / 5, radius / 5, dark(colour, 0.3)),
        ),
      );
      pen.oval(x, y, radius / 9, radius / 9, mix(colour, accent, 0.3));
    });
  },

  girders(pen, { height, colour, accent, any }) {
    for (const y of [4 - height, 44 - height]) pen.box(-1, y, SPAN + 2, 9, colour);
    times(28, (i) => pen.line([50 * i, 48 - height, 50 * i + 25, 8 - height, 50 * i + 50, 48 - height], colour, 5));
    pen.box(-1, -46, SPAN + 2, 13, colour);
    times(3, (i) => {
      const [x, lamp] = [(SPAN * (i + 0.2)) / 3, any(110, 190) - height];
      pen.box(x - 17, 4 - height, 34, height, colour);
      pen.box(x - 27, -30, 54, 30, colour);
      times(Math.floor(height / 30), (j) => pen.oval(x + 9, -15 - 30 * j, 2, 2, mix(colour, accent, 0.3)));
      pen.line([x + 230, 48 - height, x + 230, lamp], colour, 3);
      pen.glow(x + 230, lamp + 16, 110, accent, 0.55);
      pen.oval(x + 230, lamp + 15, 8, 8, accent);
      pen.polygon([x + 224, lamp, x + 236, lamp, x + 254, lamp + 16, x + 206, lamp + 16], colour);
    });
  },

  isles(pen, band) {
    const { height, colour, accent, any } = band;
    spread(7, band, (x, i) =>
      pen.with(
        { x, y: -height * any(0.3, 0.8), scale: (height / 400) * any(0.4, 1), turn: any(0.35, 0.8) * (i % 3 ? 1 : -1) },
        () => {
          if (i % 2) pen.shape("M-24 0-30-34-18-50-10-28 0-70 14-40 10 0Z", mix(colour, accent, 0.55));
          else dial(pen, 10, -30, 36, any(0, 12), mix(colour, accent, 0.5));
          pen.shape("M-80 0H84L60 30 44 26 14 96-8 52-26 66-48 24-62 28Z", colour);
          pen.shape("M84 0 60 30 44 26 14 96 22 0Z", mix(colour, accent, 0.12));
        },
      ),
    );
  },

  ruins(pen, band) {
    const { height, colour, accent, any } = band;
    spread(7, band, (x, i) =>
      pen.with({ x, y: 6, scale: (height / 310) * any(0.6, 1), turn: any(-0.09, 0.09) }, () => {
        if (i % 3 === 0)
          return pen.shape(
            "M-90 0V-190Q-84-290 20-300L8-280 24-262Q-52-254-56-186V0ZM60 0V-150L76-132 94-170V0Z",
            colour,
          );
        pen.shape("M-30 0V-18H-20V-200L-6-184 6-216 20-190V-18H30V0Z", colour);
        pen.line([4, -170, -6, -140, 6, -118, -3, -84], mix(colour, accent, 0.7), 2);
        pen.glow(0, -130, 60, accent, 0.25);
      }),
    );
  },
};
