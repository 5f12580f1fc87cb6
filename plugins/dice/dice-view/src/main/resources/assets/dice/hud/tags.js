// A number by each die, with what it is earning, so that even a small or half-hidden one can be read.

/** @import { Draft } from "../aim/draft.js" */
/** @import { Stage } from "../scene/stage.js" */
/** @import { View } from "../types.js" */

import { el, icon, tint } from "./dom.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** Above a die if there is room, and otherwise on the side where it covers least. */
const SIDES = [0, 1, 3, 2, 0.5, 3.5, 1.5, 2.5].map((quarter) => (quarter * Math.PI) / 2);

/**
 * @param {Box} a by its centre
 * @param {Box} b
 */
const overlap = (a, b) =>
  Math.max(0, (a.width + b.width) / 2 - Math.abs(a.x - b.x)) *
  Math.max(0, (a.height + b.height) / 2 - Math.abs(a.y - b.y));

export class Tags {
  element = el("ul", "tags");
  #stage;
  /** @type {Map<number, HTMLElement>} */
  #tags = new Map();

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.onFrame(() => this.#place());
  }

  /**
   * @param {View} view
   * @param {string} phase
   */
  update({ dice, seats }, phase) {
    this.#tags.clear();
    dice.forEach(({ pose, seat, pips, points, sealed }, die) => {
      if (!pose || ["rolling", "card", "podium"].includes(phase)) return;
      const number = el(
        "b",
        "",
        el("span", "unseen", `${seats[seat].name} `),
        String(pips),
        sealed ? icon("seal") : "",
      );
      this.#tags.set(
        die,
        tint(el("li", "", number, points ? el("span", "points", `+${points}`) : ""), seats[seat].colour),
      );
    });
    this.element.replaceChildren(...this.#tags.values());
    this.#place();
  }

  /** @param {Draft} draft */
  aim(draft) {
    this.#tags.forEach((tag, die) => tag.classList.toggle("chosen", draft.dice.includes(die)));
  }

  #place() {
    const tags = [...this.#tags].map(([die, tag]) => ({
      tag,
      die: this.#stage.boxOf(die),
      width: tag.offsetWidth + 2,
      height: tag.offsetHeight + 2,
    }));
    const taken = tags.map(({ die }) => die);
    for (const { tag, die, width, height } of tags) {
      const boxes = SIDES.map((angle) => ({
        x: die.x + (Math.round(Math.sin(angle)) * (die.width + width)) / 2,
        y: die.y - (Math.round(Math.cos(angle)) * (die.height + height)) / 2,
        width,
        height,
      }));
      const costs = boxes.map((box, rank) => taken.reduce((sum, other) => sum + overlap(box, other), rank * height));
      const best = boxes[costs.indexOf(Math.min(...costs))] ?? boxes[0];
      taken.push(best);
      tag.style.translate = `${Math.round(best.x - width / 2)}px ${Math.round(best.y - height / 2)}px`;
    }
  }
}
