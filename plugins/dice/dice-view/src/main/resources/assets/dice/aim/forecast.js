// What can be told of a move before it is made. These are hints: the rules and the physics have the last word.

/** @import { Board, View } from "../types.js" */

import { MathUtils, Vector3 } from "../three/build/three.module.min.js";

const STEP_SECONDS = 1 / 240;
const MOST_STEPS = 2400;

/**
 * @param {Board} board
 * @param {{ x: number, y: number }} at
 */
const gap = (board, { x, y }) =>
  Math.hypot(
    Math.max(0, Math.abs(x - board.x) - board.width / 2),
    Math.max(0, Math.abs(y - board.y) - board.depth / 2),
  );

/**
 * A throw's path through the air, up to the first thing that it touches.
 * @param {View} view
 * @param {number} die
 * @param {Record<string, number>} values
 */
export function flight({ table, seats, own, dice }, die, { start, direction, power, pitch }) {
  const seat = seats[own];
  const [facing, heading, rise] = [seat.facing, seat.facing + direction, pitch].map(MathUtils.degToRad);
  const right = (start - 0.5) * seat.length;
  const at = new Vector3(seat.x + right * Math.sin(facing), seat.y - right * Math.cos(facing), table.lift);
  const velocity = new Vector3(Math.cos(heading), Math.sin(heading), Math.tan(rise)).setLength(power * table.speed);
  const half = table.die / 2;
  const touches = () =>
    at.z <= half ||
    table.boards.some((board) => gap(board, at) < half && at.z < board.height + half) ||
    dice.some(({ pose }, i) => pose && i !== die && at.distanceTo(pose) < table.die);
  const path = [at.clone()];
  while (path.length < MOST_STEPS && !touches()) {
    velocity.z -= table.gravity * STEP_SECONDS;
    path.push(at.addScaledVector(velocity, STEP_SECONDS).clone());
  }
  return path;
}

/**
 * The way that a nudge pushes, longer for more power. It does not tell where the die will stop.
 * @param {View} view
 * @param {number} die
 * @param {Record<string, number>} values
 */
export function push({ table, seats, own, dice }, die, { direction, power }) {
  const { x = 0, y = 0 } = dice[die].pose ?? {};
  const heading = MathUtils.degToRad(seats[own].facing + direction);
  const length = Math.round(table.die * (1.5 + 3 * power));
  return Array.from({ length }, (_, i) => new Vector3(x + i * Math.cos(heading), y + i * Math.sin(heading), 6));
}

/**
 * Why the rules would refuse a pour there, or nothing.
 * @param {View} view
 * @param {Record<string, number>} values
 */
export function objectionToPour({ table, words }, { x, y }) {
  const radius = table.spillRadius;
  if (Math.abs(x) + radius > table.width / 2 || Math.abs(y) + radius > table.depth / 2) return words["no.pour-off"];
  if (table.boards.some((board) => gap(board, { x, y }) <= radius)) return words["no.pour-board"];
  const torn = table.tears.some((tear) => Math.hypot(tear.x - x, tear.y - y) <= radius + tear.radius);
  return torn ? words["no.pour-tear"] : "";
}
