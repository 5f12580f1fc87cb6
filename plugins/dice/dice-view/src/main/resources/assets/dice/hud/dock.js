// The player's hand: the moves, their targets and numbers, and the button that plays one.

/** @import { Draft } from "../aim/draft.js" */
/** @import { View } from "../types.js" */

import { KINDS } from "../aim/draft.js";
import { objectionToPour } from "../aim/forecast.js";
import { el, icon, refill, write } from "./dom.js";
import { reasons, targets } from "./targets.js";

/** A share of the whole is shown as a percentage. */
const SHARES = ["start", "power"];

/**
 * @param {Draft} draft
 * @param {string} name
 */
function slider(draft, name) {
  const share = SHARES.includes(name);
  const input = Object.assign(el("input"), { type: "range", name, step: share ? "0.01" : "1" });
  const [label, amount] = [el("span"), el("b")];
  const element = el("label", "", label, amount, input);
  amount.ariaHidden = "true";
  input.addEventListener("input", () => draft.set({ [name]: input.valueAsNumber }));
  input.addEventListener("keydown", (event) => event.key === "Enter" && draft.play());
  return {
    element,
    update() {
      const range = draft.ranges.find((range) => range.name === name);
      const value = draft.values[name];
      element.hidden = !range;
      if (!range) return;
      Object.assign(input, { min: range.min, max: range.max, value, title: range.label });
      write(label, draft.view?.words[name] ?? "");
      write(amount, share ? `${Math.round(100 * value)}%` : `${Math.round(value)}${draft.kind === "pour" ? "" : "°"}`);
    },
  };
}

/** @param {Draft} draft */
export function dock(draft) {
  const moves = KINDS.map((kind) => {
    const name = el("span");
    const button = el("button", "", icon(kind), name);
    button.dataset.move = kind;
    button.addEventListener("click", () => draft.take(kind));
    return { kind, name, button };
  });
  const sliders = Object.keys(draft.values).map((name) => slider(draft, name));
  const hand = Object.assign(el("div", "moves", ...moves.map(({ button }) => button)), { role: "group" });
  const hint = Object.assign(el("p", "hint"), { ariaLive: "polite" });
  const [dice, why, keys, go] = [el("div", "targets"), el("p", "why"), el("p", "keys"), el("button", "go")];
  const controls = el("div", "controls", dice, el("div", "sliders", ...sliders.map(({ element }) => element)));
  go.addEventListener("click", () => draft.play());
  // On a move or a die that is already chosen, Enter has nothing left to do but play it.
  for (const part of [hand, dice]) {
    part.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || /** @type {HTMLElement} */ (event.target).ariaPressed !== "true") return;
      event.preventDefault();
      if (!event.repeat) draft.play();
    });
  }
  let listed = "";
  return {
    element: el("div", "dock", hand, controls, go, el("div", "notes", hint, why, keys)),
    /** @param {View} view */
    update({ words, seats, own }) {
      hand.ariaLabel = words.moves;
      write(keys, words.keys);
      listed = "";
      for (const { kind, name, button } of moves) {
        write(name, words[`move.${kind}`]);
        button.classList.toggle("spent", !["throw", "nudge", ...seats[own].hand].includes(kind));
      }
    },
    /** @param {Draft} draft */
    aim(draft) {
      const { view, action } = draft;
      if (!view) return;
      for (const { kind, button } of moves) {
        const offered = draft.actions.find(({ id }) => id === kind);
        button.ariaDisabled = String(!offered || Boolean(offered.lock));
        button.ariaPressed = String(kind === action?.id);
        button.title = offered?.lock ?? view.words[`about.${kind}`];
      }
      const objection = draft.objection || (action?.id === "pour" && objectionToPour(view, draft.values));
      write(hint, objection || (action ? view.words[`about.${action.id}`] : ""));
      hint.classList.toggle("objection", Boolean(objection));
      write(go, view.words[`move.${draft.kind}`]);
      go.ariaDisabled = String(!draft.ready);
      sliders.forEach((part) => part.update());
      const listing = `${action?.id} ${draft.dice}`;
      if (listing === listed) return;
      listed = listing;
      refill(dice, targets(draft, view));
      why.replaceChildren(...reasons(draft, view));
    },
  };
}
