// Which art a look names, and what stands in for a shape that is not here.

/** @import { Figure, Puppet } from "../types.js" */

import { pick, puppetOf } from "../book.js";
import { clamp } from "../maths.js";
import { boar, imp, moth, mushroom, slime, wraith } from "./beasts.js";
import { golem, warden } from "./giants.js";
import { Pen } from "./pen.js";
import { ranger, swordsman } from "./people.js";
import { SHOTS } from "./shots.js";

/**
 * Each with the width and the height at which it is drawn.
 * @type {Record<string, [(pen: Pen, puppet: Puppet) => void, number, number]>}
 */
const BODIES = {
  swordsman: [swordsman, 40, 80],
  ranger: [ranger, 36, 80],
  slime: [slime, 52, 40],
  boar: [boar, 84, 58],
  mushroom: [mushroom, 50, 62],
  moth: [moth, 56, 42],
  wraith: [wraith, 46, 88],
  golem: [golem, 57, 80],
  warden: [warden, 52, 80],
  imp: [imp, 44, 58],
};

/** @param {Figure} figure */
export const isHero = (figure) => figure.id.startsWith("hero/");

/** @param {Figure} figure */
export const isProp = (figure) => figure.id.startsWith("prop/");

/**
 * Draws a puppet facing right, with its feet at the origin, stretched to its body's size as far as that looks well.
 * @type {(pen: Pen, puppet: Puppet) => void}
 */
export function drawFigure(pen, puppet) {
  const { figure, vx, vy } = puppet;
  const body = pick(BODIES, figure.look.shape);
  const shot = pick(SHOTS, figure.look.shape) ?? (!body && isProp(figure) ? SHOTS.orb : undefined);
  if (shot) {
    const flight = { y: -figure.height / 2, turn: Math.atan2(-vy, vx || 1), tall: vx < 0 ? -1 : 1 };
    return pen.with(flight, () => shot(pen, puppet));
  }
  const [draw, width, height] = body ?? (isHero(figure) ? BODIES.swordsman : BODIES.imp);
  const scale = figure.height / height;
  const wide = clamp(figure.width / width / scale, 0.75, 1.4);
  pen.with({ scale, wide, outline: pen.outline / scale }, () => draw(pen, puppet));
}

/**
 * A picture for the menus: the whole figure, or its head and shoulders.
 * @type {(figure: Figure, whole?: boolean) => HTMLCanvasElement}
 */
export function portrait(figure, whole = false) {
  const pen = Pen.blank(200, 200);
  const scale = (whole ? 165 : 370) / figure.height;
  pen.with({ x: whole ? 85 : 88, y: whole ? 192 : 400, scale }, () => drawFigure(pen, puppetOf(figure)));
  pen.canvas.className = "portrait";
  return pen.canvas;
}
