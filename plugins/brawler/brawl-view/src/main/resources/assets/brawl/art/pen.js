// The few strokes that all the art is made of. Here y goes down, and a figure's feet are at 0.

import { TURN, clamp } from "../maths.js";
import { INK, faint } from "./colours.js";

const OUTLINE = 3;

/** @type {Map<string, Path2D>} */
const paths = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const glows = new Map();

export class Pen {
  /**
   * While set, everything is drawn in this one colour: a flash, a ghost or a halo.
   * @type {string | undefined}
   */
  solid;
  /** The width of the line around each shape. With 0 there is none. */
  outline = OUTLINE;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas, alpha = true) {
    this.canvas = canvas;
    this.c = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha }));
  }

  /** @type {(width: number, height: number) => Pen} */
  static blank = (width, height) =>
    new Pen(Object.assign(document.createElement("canvas"), { width: width || 1, height: height || 1 }));

  /**
   * Draws with the origin moved and turned, and with any of the pen's settings changed.
   * @param {{ x?: number, y?: number, turn?: number, scale?: number, wide?: number, tall?: number, alpha?: number,
   *   solid?: string, outline?: number, lit?: boolean }} how
   * @param {() => unknown} draw
   */
  with({ x = 0, y = 0, turn = 0, scale = 1, wide = 1, tall = 1, alpha = 1, lit, ...ink }, draw) {
    const { c, solid, outline } = this;
    c.save();
    c.translate(x, y);
    c.rotate(turn);
    c.scale(scale * wide, scale * tall);
    c.globalAlpha *= clamp(alpha);
    c.lineJoin = c.lineCap = "round";
    if (lit) c.globalCompositeOperation = "lighter";
    this.solid = ink.solid ?? solid;
    this.outline = ink.outline ?? outline;
    draw();
    this.solid = solid;
    this.outline = outline;
    c.restore();
  }

  /** @type {(path: Path2D, colour: string, edged?: boolean, rule?: CanvasFillRule) => void} */
  fill(path, colour, edged = true, rule = "nonzero") {
    if (edged && this.outline) this.stroke(path, INK, this.outline);
    this.c.fillStyle = this.solid ?? colour;
    this.c.fill(path, rule);
  }

  /** @type {(path: Path2D, colour: string, width: number) => void} */
  stroke(path, colour, width) {
    this.c.strokeStyle = this.solid ?? colour;
    this.c.lineWidth = width;
    this.c.stroke(path);
  }

  /**
   * A shape in SVG's notation. Each is kept, so it must be a constant.
   * @type {(outline: string, colour: string, edged?: boolean) => void}
   */
  shape(outline, colour, edged = true) {
    const path = paths.get(outline) ?? new Path2D(outline);
    paths.set(outline, path);
    this.fill(path, colour, edged, "evenodd");
  }

  /** @type {(x: number, y: number, across: number, down: number, colour: string, edged?: boolean) => void} */
  oval(x, y, across, down, colour, edged = true) {
    const path = new Path2D();
    path.ellipse(x, y, Math.abs(across), Math.abs(down), 0, 0, TURN);
    this.fill(path, colour, edged);
  }

  /** @type {(x: number, y: number, across: number, down: number, colour: string, width: number) => void} */
  ring(x, y, across, down, colour, width) {
    const path = new Path2D();
    path.ellipse(x, y, Math.abs(across), Math.abs(down), 0, 0, TURN);
    this.stroke(path, colour, width);
  }

  /** @type {(x: number, y: number, width: number, height: number, colour: string, round?: number) => void} */
  box(x, y, width, height, colour, round = 0) {
    const path = new Path2D();
    path.roundRect(x, y, width, height, round);
    this.fill(path, colour);
  }

  /** @type {(points: number[], colour: string, edged?: boolean) => void} */
  polygon(points, colour, edged = true) {
    const path = through(points);
    path.closePath();
    this.fill(path, colour, edged);
  }

  /** @type {(points: number[], colour: string, width: number, edged?: boolean) => void} */
  line(points, colour, width, edged = false) {
    const path = through(points);
    if (edged && this.outline) this.stroke(path, INK, width + this.outline);
    this.stroke(path, colour, width);
  }

  /** @type {(x: number, y: number, radius: number, colour: string, alpha?: number) => void} */
  glow(x, y, radius, colour, alpha = 1) {
    if (this.solid) return;
    this.with({ x, y, alpha, lit: true }, () =>
      this.c.drawImage(glow(colour), -radius, -radius, 2 * radius, 2 * radius),
    );
  }

  /** @type {(text: string, size: number, colour: string) => void} */
  text(text, size, colour) {
    const { c } = this;
    Object.assign(c, { font: "italic 900 24px system-ui, sans-serif", textAlign: "center", lineWidth: 6 });
    this.with({ scale: size / 24 }, () => {
      Object.assign(c, { strokeStyle: INK, fillStyle: colour });
      c.strokeText(text, 0, 0);
      c.fillText(text, 0, 0);
    });
  }
}

/** @param {number[]} points as x, y, x, y */
function through(points) {
  const path = new Path2D();
  for (let i = 0; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
  return path;
}

/** @param {string} colour */
function glow(colour) {
  const known = glows.get(colour);
  if (known) return known;
  const { c, canvas } = Pen.blank(128, 128);
  const fade = c.createRadialGradient(64, 64, 0, 64, 64, 64);
  [0.9, 0.45, 0.18, 0.05, 0].forEach((opacity, i) => fade.addColorStop(i / 4, faint(colour, opacity)));
  c.fillStyle = fade;
  c.fillRect(0, 0, 128, 128);
  glows.set(colour, canvas);
  return canvas;
}
