// Plays the steps' shows one after another, keeps back what each step changed until then, and asks opponents to move.

/** @import { Cue, Host } from "/app/types.js" */
/** @import { View } from "../types.js" */
/** @import { Theatre } from "./shows.js" */

import { lastLook, opening, perform, podium } from "./shows.js";

/** A request for a tick is lost if the connection drops. One too many does no harm. */
const ASK_AGAIN_MS = 2000;

export class Director {
  #host;
  #theatre;
  /** @type {Cue[]} */
  #cues = [];
  /** @type {{ cues: Cue[], view: View }[]} */
  #steps = [];
  /** @type {View | undefined} */
  #shown;
  #closed = false;
  #timer = setInterval(() => this.#prompt(), ASK_AGAIN_MS);

  /**
   * @param {Host} host
   * @param {Theatre} theatre
   */
  constructor(host, theatre) {
    this.#host = host;
    this.#theatre = theatre;
  }

  /** @param {Cue} cue */
  cue(cue) {
    if (!cue.kind.startsWith("dice-")) return;
    this.#cues.push(cue);
    this.#host.hold(true);
  }

  /** @param {View} view */
  update(view) {
    this.#steps.push({ cues: this.#cues.splice(0), view });
    return this.#steps.length === 1 ? this.#run() : undefined;
  }

  async #run() {
    const { clock, draw } = this.#theatre;
    for (; this.#steps.length; this.#steps.shift()) {
      const { cues, view } = this.#steps[0];
      const before = this.#shown;
      if (!before && !view.moves && clock.running) await opening(this.#theatre, view);
      if (before && clock.running) await perform(this.#theatre, cues, before, view);
      if (this.#closed) return;
      if (view.over || view.seats[view.order[view.turn]].person) clock.skipping = false;
      if (before && !before.over && view.over)
        await (clock.running ? podium(this.#theatre, view) : lastLook(this.#theatre, before, view));
      if (this.#closed) return;
      this.#shown = view;
      draw(view);
    }
    if (!this.#cues.length) this.#host.hold(false);
    this.#prompt();
  }

  #prompt() {
    const view = this.#shown;
    const idle = view && !view.over && !this.#steps.length && !this.#cues.length;
    if (idle && !view.seats[view.order[view.turn]].person) this.#host.tick();
  }

  close() {
    this.#closed = true;
    clearInterval(this.#timer);
  }
}
