// Every texture, painted on a canvas. Light is painted into the large ones, which is cheap even without a GPU.

/** @import { Felt, Seat } from "../types.js" */

import { CanvasTexture, Color, SRGBColorSpace } from "../three/build/three.module.min.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** The column and row of each pip, from the middle, by the number of pips. */
export const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"].map((cells) =>
  [...cells].map((cell) => [(Number(cell) % 3) - 1, Math.floor(Number(cell) / 3) - 1]),
);

/**
 * Black or white, whichever is easier to read on a colour.
 * @param {string} colour
 */
export function inkOn(colour) {
  const { r, g, b } = new Color(colour);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.18 ? "#000" : "#fff";
}

/**
 * A number from 0 to 1 that looks random, and is the same each time.
 * @param {number} n
 */
export const scatter = (n) => Math.abs(Math.sin(n * 12.9898 + 1) * 43758.5453) % 1;

/**
 * @param {number} width
 * @param {number} height
 * @param {(pen: Pen) => void} paint
 */
export function texture(width, height, paint) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(/** @type {Pen} */ (canvas.getContext("2d", { willReadFrequently: true })));
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

/**
 * @param {Pen} pen
 * @param {string | CanvasGradient} fill
 * @param {...number} box left, top, width and height, or nothing for the whole canvas
 */
export function block(pen, fill, ...box) {
  const [x = 0, y = 0, width = pen.canvas.width, height = pen.canvas.height] = box;
  pen.fillStyle = fill;
  pen.fillRect(x, y, width, height);
}

/**
 * Covers the canvas in rings of colour, evenly spaced from a centre.
 * @param {Pen} pen
 * @param {number[]} circle x, y and radius
 * @param {...string} colours
 */
export function wash(pen, [x, y, radius], ...colours) {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  block(pen, gradient);
}

/** @param {...string} colours from the middle outwards */
export const haze = (...colours) => texture(64, 64, (pen) => wash(pen, [32, 32, 32], ...colours));

/**
 * @param {number} pips
 * @param {string} colour
 */
export const dieFace = (pips, colour) =>
  texture(128, 128, (pen) => {
    block(pen, colour);
    const { r, g, b } = new Color(colour);
    pen.fillStyle = r + 2 * g + b > 2 ? "#24160e" : "#fff";
    for (const [column, row] of PIPS[pips]) {
      pen.beginPath();
      pen.arc(64 + 31 * column, 64 + 31 * row, pips === 1 ? 20 : 13, 0, 7);
      pen.fill();
    }
  });

/** @param {Felt} table */
export function felt({ width, depth, tears, boards }) {
  const scale = 1024 / width;
  const height = Math.ceil(depth * scale);
  return texture(1024, height, (pen) => {
    wash(pen, [512, height / 2, 660], "#3f8050", "#2e6a43", "#1b4830", "#10281c");
    for (let i = 0; i < 9000; i++)
      block(pen, i % 2 ? "#ffffff0a" : "#00000012", 1024 * scatter(i), height * scatter(-i), 3, 2);
    pen.setTransform(scale, 0, 0, -scale, 512, height / 2);
    pen.strokeStyle = "#d9b56655";
    pen.lineWidth = 2;
    pen.strokeRect(12 - width / 2, 12 - depth / 2, width - 24, depth - 24);
    for (const { x, y, radius } of tears) {
      pen.beginPath();
      for (let i = 0; i < 44; i++) {
        const [angle, reach] = [(i * Math.PI) / 22, radius * (0.88 + 0.2 * scatter(i + x))];
        pen.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
      }
      pen.closePath();
      Object.assign(pen, { fillStyle: "#5b4028", strokeStyle: "#86a574", lineWidth: 3 });
      pen.fill();
      pen.stroke();
      pen.save();
      pen.clip();
      for (let i = -radius; i < radius; i += 9) {
        block(pen, "#a88a5a66", x + i, y - radius, 2, 2 * radius);
        block(pen, "#24160c77", x - radius, y + i, 2 * radius, 2);
      }
      pen.restore();
    }
    Object.assign(pen, { shadowColor: "#000", shadowBlur: 16 });
    for (const { x, y, width, depth } of boards)
      block(pen, "#0c1c12", x - width / 2 - 2, y - depth / 2 - 2, width + 4, depth + 4);
  });
}

/**
 * Planks that run along the canvas.
 * @param {Pen} pen
 * @param {number} wide each, in pixels
 * @param {number} light in percent
 */
export function planks(pen, wide, light) {
  const { width, height } = pen.canvas;
  for (let y = 0; y < height; y += wide) {
    block(pen, `hsl(${22 + 6 * scatter(y)} 48% ${light + 5 * scatter(y + 1)}%)`, 0, y, width, wide);
    for (let i = 0; i < 30; i++)
      block(pen, "#1c0e0626", width * scatter(y + i) - 60, y + wide * scatter(y - i), width / 4, 1);
    block(pen, "#140a05aa", 0, y, width, 1);
  }
}

/** @param {Pick<Seat, "name" | "colour" | "total">} seat */
export const placard = ({ name, colour, total }) =>
  texture(256, 176, (pen) => {
    block(pen, "#3a2212");
    block(pen, "#f0deb4", 7, 7, 242, 162);
    block(pen, colour, 7, 7, 242, 54);
    Object.assign(pen, { textAlign: "center", fillStyle: inkOn(colour), font: "bold 36px Georgia, serif" });
    pen.fillText(name, 128, 47, 230);
    Object.assign(pen, { fillStyle: "#2a170b", font: "bold 112px 'Times New Roman', serif" });
    pen.fillText(String(total), 128, 154, 230);
  });
