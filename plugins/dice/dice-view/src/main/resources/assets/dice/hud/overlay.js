// What a show lays over the picture: words by a seat, and a played card.

/** @import { Stage } from "../scene/stage.js" */
/** @import { Seat } from "../types.js" */

import { el, icon, tint } from "./dom.js";

export class Overlay {
  // The log tells a screen reader the same.
  element = Object.assign(el("div", "overlay"), { ariaHidden: "true" });
  #stage;
  /** @type {Map<number, HTMLElement>} */
  #bubbles = new Map();

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.onFrame(() => this.#bubbles.forEach((bubble, seat) => bubble.isConnected && this.#place(bubble, seat)));
  }

  /**
   * @param {HTMLElement} bubble
   * @param {number} seat
   */
  #place(bubble, seat) {
    const { x, y } = this.#stage.bySeat(seat);
    const [width, height] = [bubble.offsetWidth, bubble.offsetHeight];
    const within = (/** @type {number} */ at, /** @type {number} */ most) => Math.max(4, Math.min(most - 4, at));
    const left = within(x - width / 2, this.element.clientWidth - width);
    // One that the picture's edge has pushed inwards goes above the head, or it would cover the dice.
    const above = Math.abs(left + width / 2 - x) > width / 4;
    const top = above ? y - height - this.element.clientHeight / 6 : y;
    bubble.classList.toggle("above", above);
    bubble.style.left = `${left}px`;
    bubble.style.top = `${within(top, this.element.clientHeight - height)}px`;
  }

  /**
   * @param {number} seat
   * @param {string} words
   * @param {"thought" | "speech" | "gain"} manner
   */
  say(seat, words, manner) {
    const bubble = el("p", `bubble ${manner}`, words);
    this.#bubbles.get(seat)?.remove();
    this.#bubbles.set(seat, bubble);
    this.element.append(bubble);
    this.#place(bubble, seat);
    return bubble;
  }

  /**
   * @param {string} kind
   * @param {Seat} seat
   * @param {Record<string, string>} words
   */
  card(kind, seat, words) {
    const parts = [el("b", "", seat.name), icon(kind), el("strong", "", words[`move.${kind}`])];
    const card = tint(el("div", "played", ...parts, el("p", "", words[`about.${kind}`])), seat.colour);
    this.element.append(card);
    return card;
  }

  clear() {
    this.element.replaceChildren();
  }
}
