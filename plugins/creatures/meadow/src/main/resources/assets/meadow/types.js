// The records of Meadow.java, as they arrive.

/** @import { Action, Breakdown } from "/app/types.js" */

/**
 * @typedef {{ body: string, shade: string, face: string, pattern: string, outline: string }} Palette
 * @typedef {{ cells: string, palette: Palette }} Sprite
 * @typedef {{ seed: string, name: string, level: number, form: number, element: string, elementName: string,
 *   rank: number, rarityName: string, aptitudes: { name: string, amount: number }[], flavour: string,
 *   sprite: Sprite }} Portrait
 * @typedef {{ id: string, creature: Portrait, happiness: number, experience: number, needed: number }} Pet
 * @typedef {{ creature: Portrait, caught: boolean }} Met
 * @typedef {{ creature: Portrait, matchup: number, chance: Breakdown }} Wild
 * @typedef {Record<string, string>} Words
 * @typedef {{ night: boolean, pets: Pet[], companion: number, wild?: Wild, codex: Met[],
 *   totals: { seen: number, caught: number }, forgotten?: string, words: Words }} Shown
 */

/**
 * All that a tab draws from. It is `busy` while a show runs, and the rest is then from before that show.
 * @typedef {Shown & { actions: Action[], busy: boolean }} View
 */

/**
 * A piece of the page that is built once and then changed in place, so that it keeps the focus.
 * @template T
 * @typedef {{ element: HTMLElement, update(value: T): void }} Part
 */

export {};
