// The records of Stage.java and Pages.java as they arrive, and the shapes that the drawing's own parts share.

/** @import { Action, Row } from "/app/types.js" */

/**
 * @typedef {Record<string, string | undefined>} Look
 * @typedef {{ id: string, name?: string, boss: boolean, flies: boolean, width: number, height: number, look: Look }} Figure
 * @typedef {{ at: number, until: number, x: number, y: number, width: number, height: number }} Box
 * @typedef {{ id: string, name?: string, about?: string, ticks: number, strikes: number, cooldown: number,
 *   charge: boolean, cost: Record<string, number>, hits: Box[], look: Look }} Skill
 * @typedef {{ id: string, name: string, about?: string, slot?: string, skill?: string, add: Record<string, number>,
 *   multiply: Record<string, number>, recipe: Record<string, number>, look: Look }} Item
 * @typedef {{ id: string, name: string, look: Look }} Named
 * @typedef {{ figures: Figure[], skills: Skill[], items: Item[], talents: { id: string, branch: string }[],
 *   slots: Named[], branches: Named[], statuses: Named[] }} Book
 * @typedef {{ name: string, width: number, gate: number, waves: number, scenery?: string,
 *   platforms: { x: number, y: number, width: number }[] }} Level
 */

/**
 * @typedef {"stand" | "walk" | "run" | "jump" | "attack" | "hurt"} State
 * @typedef {{ id: number, figure: string, owner: number, x: number, y: number, facing: number, state: State, age: number,
 *   health: number, skill?: string, elapsed: number, power: number, statuses: string[] }} Sprite
 * @typedef {{ player: number, actor: number, pace: number, meters: Row[],
 *   buttons: { skill: string, ready: boolean, cooldown: number }[] }} Gauges
 * @typedef {{ level: number, experience: number, worn: Record<string, string>, talents: string[] }} Career
 * @typedef {{ player: number, actions: Record<string, Action | undefined>, hero?: string, career?: Career, needed: number,
 *   points: number, carried: string[], attributes: Row[] }} Sheet
 * @typedef {{ level: string, waves: number, fighting: boolean, left: number, right: number }} Outing
 * @typedef {{ tick: number, outing: Outing, level?: Level, weather: string[], sprites: Sprite[], gauges: Gauges[],
 *   sheets: Sheet[], bag: Record<string, number>, cleared: string[], book: Book, words: Record<string, string> }} Shown
 */

/**
 * How far a skill has come. Each of `wind`, `swing` and `rest` goes from 0 to 1, in that order.
 * @typedef {{ skill: Skill, pose: string, elapsed: number, wind: number, swing: number, rest: number }} Beat
 */

/**
 * All that a figure is drawn from. Speeds are in units a tick, with `vx` the way that it faces and `vy` up.
 * @typedef {{ figure: Figure, colour: string, accent: string, state: State, age: number, vx: number, vy: number,
 *   beat?: Beat, wings?: string }} Puppet
 */

/**
 * An actor at this moment, between two ticks. `past` is where it was at each of the last ticks, oldest first.
 * @typedef {Puppet & { sprite: Sprite, x: number, y: number, past: Sample[], seen: number, struck: number }} Actor
 * @typedef {{ tick: number, x: number, y: number, age: number }} Sample
 */

/**
 * @typedef {{ shape?: string, image?: string, colour?: string, accent?: string, depth?: number, height?: number }} Layer
 * @typedef {{ sky: string[], light: Layer, layers: Layer[], ground: Layer, motes: Layer }} Scenery
 */

/** @typedef {(action: string, values: Record<string, string | number>, player: number) => void} Send */

export {};
