// The dice that a move may name, and why the other dice and moves are ruled out.

/** @import { Draft } from "../aim/draft.js" */
/** @import { View } from "../types.js" */

import { el, face } from "./dom.js";

/**
 * @param {View} view
 * @param {number} die
 */
const faceOf = ({ dice, seats }, die) => face(dice[die].pips, seats[dice[die].seat].colour);

/**
 * @param {Draft} draft
 * @param {View} view
 */
export function targets(draft, view) {
  return draft.targets.flatMap((list, place) => {
    const buttons = list.map(({ die, text, lock, chosen }) => {
      const button = el("button", "", faceOf(view, die));
      button.dataset.key = String(die);
      button.title = button.ariaLabel = lock ? `${text}. ${lock}` : text;
      button.ariaPressed = String(chosen);
      button.ariaDisabled = String(Boolean(lock));
      button.addEventListener("click", () => draft.pick(die));
      return button;
    });
    const ariaLabel = place ? view.words.with : view.words.targets;
    return list.length ? [Object.assign(el("div", "", ...buttons), { role: "group", ariaLabel })] : [];
  });
}

/**
 * Each reason once, after all that it rules out.
 * @param {Draft} draft
 * @param {View} view
 */
export function reasons(draft, view) {
  const dice = draft.targets.flat().filter(({ lock }) => lock);
  const moves = draft.actions.filter(({ lock }) => lock);
  return [...new Set([...dice, ...moves].map(({ lock }) => lock))].map((reason) => {
    const faces = dice.filter(({ lock }) => lock === reason).map(({ die }) => faceOf(view, die));
    const names = moves.filter(({ lock }) => lock === reason).map(({ text }) => text);
    // A reason that rules out all but a throw needs no list.
    const some = names.length && names.length < draft.actions.length - 1;
    return el("span", "", ...faces, `${some ? `${names.join(", ")}: ` : ""}${reason}`);
  });
}
