// The records of Tavern.java and of the cues, as they arrive. Lengths are in the table's units, and z is up.

/** @import { Action } from "/app/types.js" */

/**
 * @typedef {{ x: number, y: number, radius: number }} Circle
 * @typedef {{ x: number, y: number, width: number, depth: number, height: number }} Board
 * @typedef {{ width: number, depth: number, die: number, gravity: number, speed: number, lift: number,
 *   spillRadius: number, reach: number, boards: Board[], tears: Circle[] }} Felt
 * @typedef {{ id: string, name: string, toMove: string, opponent?: string, colour: string, x: number, y: number,
 *   facing: number, length: number, person: boolean, total: number, live: number, hand: string[] }} Seat
 * @typedef {{ x: number, y: number, z: number, qw: number, qx: number, qy: number, qz: number }} Pose
 * @typedef {{ seat: number, pose?: Pose, pips: number, sealed: boolean, points: number, paid: number }} Piece
 * @typedef {{ name: string, pips: number[], zone?: Circle }} Round
 * @typedef {{ table: Felt, seats: Seat[], dice: Piece[], spills: Circle[], rounds: Round[], moves: number,
 *   round: number, order: number[], turn: number, over: boolean, words: Record<string, string> }} Shown
 */

/**
 * All that is drawn from. `own` is the seat that the camera is at.
 * @typedef {Shown & { actions: Action[], own: number }} View
 */

/**
 * @typedef {{ kind: string, seat: number, die: number, other: number, x: number, y: number }} Move
 * @typedef {{ die: number, from: number, poses: number[] }} Track
 * @typedef {{ frame: number, on: string, speed: number }} Knock
 * @typedef {{ rate: number, tracks: Track[], knocks: Knock[] }} Film
 */

export {};
