// Shapes that keep to whole pixels. The canvas's own would blur at their edges.

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ rows: string[], colours: Record<string, string> }} Picture */

export const WIDTH = 200;
export const HEIGHT = 150;

/** @type {(pen: Pen, colour: string, x: number, y: number, width?: number, height?: number) => void} */
export const box = (pen, colour, x, y, width = 1, height = 1) => {
  const [left, top] = [Math.round(x), Math.round(y)];
  pen.fillStyle = colour;
  pen.fillRect(left, top, Math.round(x + width) - left, Math.round(y + height) - top);
};

/** @type {(pen: Pen, colour: string, x: number, y: number, across: number, down?: number) => void} */
export const oval = (pen, colour, x, y, across, down = across) => {
  for (let row = -down; row < down; row++) {
    const half = Math.round(across * Math.sqrt(1 - ((row + 0.5) / down) ** 2));
    box(pen, colour, Math.round(x) - half, y + row, 2 * half);
  }
};

/**
 * Paints a picture that stands on a point. A mark with no colour is clear.
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {number} x
 * @param {number} y
 * @param {{ scale?: number, squash?: number, lean?: number }} [pose]
 */
export function stamp(pen, { rows, colours }, x, y, { scale = 1, squash = 0, lean = 0 } = {}) {
  const [wide, tall] = [scale * (1 + squash), scale * (1 - squash)];
  rows.forEach((row, i) => {
    const rise = (rows.length - i) * tall;
    const left = Math.round(x + lean * rise) - (row.length * wide) / 2;
    [...row].forEach((mark, j) => {
      if (colours[mark]) box(pen, colours[mark], left + j * wide, Math.round(y) - rise, wide, tall);
    });
  });
}

/** @type {(rows: string, colours: Picture["colours"]) => Picture} */
export const picture = (rows, colours) => ({ rows: rows.split("/"), colours });

/**
 * From 0 to 1, with no pattern to the eye, and always the same for one number.
 * @param {number} n
 */
export const scatter = (n) => Math.abs(Math.sin(n * 127.1 + 3.7) * 43758.5453) % 1;

/**
 * Scenery that never moves is painted once for the day, and once more, dimmed, for the night.
 * @param {(pen: Pen) => void} paint
 * @param {string} dusk
 * @returns {(pen: Pen, night: boolean) => void}
 */
export function backdrop(paint, dusk) {
  const [light, dark] = ["transparent", dusk].map((tint) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
    const pen = /** @type {Pen} */ (canvas.getContext("2d"));
    paint(pen);
    pen.globalCompositeOperation = "source-atop";
    box(pen, tint, 0, 0, WIDTH, HEIGHT);
    return canvas;
  });
  return (pen, night) => pen.drawImage(night ? dark : light, 0, 0);
}
