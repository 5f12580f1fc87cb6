// The one kind of button that the menu's pages are made of.

/** @import { Sheet, Shown } from "../types.js" */

import { icon } from "../art/icons.js";
import { el } from "../dom.js";

/**
 * What a page is drawn from. `place` is the one among the carried skills that the next choice fills.
 * @typedef {{ shown: Shown, sheet: Sheet, seats: number[], language: string, place: number, pickPlace(place: number): void,
 *   act(action: string, values: Record<string, string | number>): void }} Context
 * @typedef {(context: Context) => (Node | false | undefined)[]} Page
 */

/**
 * One with no `choose`, or with a `lock`, can still take the focus and be read. `key` finds it again after a change.
 * @param {{ key: string, art?: Node, title?: string, lines?: (Node | string | undefined)[], lock?: string,
 *   chosen?: boolean, choose?: () => void }} what
 */
export function card({ key, art, title, lines = [], lock, chosen, choose }) {
  const notes = lines.map((line) => (line ? el("small", "", line) : undefined));
  const reason = lock && !chosen ? el("small", "lock", icon("lock"), lock) : undefined;
  const button = el("button", "tile-card", art, el("span", "", el("b", "", title), ...notes, reason));
  button.dataset.key = key;
  if (chosen) button.ariaCurrent = "true";
  if (lock || !choose) button.ariaDisabled = "true";
  else button.onclick = choose;
  return button;
}

/** @type {(title: string | undefined, className: string, children: (Node | string)[]) => HTMLElement} */
export const group = (title, className, children) =>
  el("section", "", title && el("h3", "", title), el("div", className, ...children));

/**
 * The choices of an action's first parameter, or none if it is not on offer.
 * @param {Sheet} sheet
 * @param {string} action
 */
export const choices = (sheet, action) => sheet.actions[action]?.parameters[0].choices ?? [];
