// A dice table in three dimensions, with the standing over it and the player's hand below it.

/** @import { Drawing, Host } from "/app/types.js" */
/** @import { View } from "./types.js" */

import { Draft, KINDS } from "./aim/draft.js";
import { listen } from "./aim/gestures.js";
import { dock } from "./hud/dock.js";
import { el } from "./hud/dom.js";
import { Overlay } from "./hud/overlay.js";
import { seating } from "./hud/seating.js";
import { standing } from "./hud/standing.js";
import { switches } from "./hud/switches.js";
import { Tags } from "./hud/tags.js";
import { Stage } from "./scene/stage.js";
import { Clock } from "./shows/clock.js";
import { Director } from "./shows/director.js";
import { Band } from "./shows/sounds.js";

const STYLES = ["dice/tavern.css", "dice/hud/standing.css", "dice/hud/dock.css", "dice/hud/overlay.css"];

/**
 * @param {HTMLElement} element
 * @param {Host} host
 * @returns {Drawing}
 */
export default function tavern(element, host) {
  const clock = new Clock();
  const band = new Band(host, clock);
  const stage = new Stage(clock);
  const overlay = new Overlay(stage);
  const tags = new Tags(stage);
  const draft = new Draft(host, aim);
  const [scores, hand, seats] = [standing(), dock(draft), seating(host)];
  const corner = switches(clock, () => stage.redraw());
  const table = el("div", "felt", stage.canvas, tags.element, overlay.element);
  const root = el("div", "tavern", scores.element, el("div", "room", table, seats.element, corner.element));
  const links = STYLES.map((path) => Object.assign(el("link"), { rel: "stylesheet", href: host.asset(path) }));
  const loads = links.map((link) => new Promise((done) => (link.onload = link.onerror = done)));
  Object.assign(table, { tabIndex: 0, role: "application" });
  root.append(hand.element);
  root.hidden = true;
  Promise.all(loads)
    .then(() => (root.hidden = false))
    .then(offerKeys);
  element.append(...links, root);
  listen(table, stage, draft);

  function aim() {
    for (const part of [hand, tags]) part.aim(draft);
    stage.aim(draft);
  }

  /**
   * @param {View} view
   * @param {string} [show] the one that is running
   */
  function draw(view, show) {
    draft.offer(view, !show);
    const phase = show ?? (draft.action ? "aiming" : "waiting");
    Object.assign(root.dataset, { phase, moves: view.moves });
    table.ariaLabel = `${view.words.table}. ${view.words.keys}`;
    for (const part of [stage, tags, scores, hand, seats, corner]) part.update(view, phase);
    band.follow(view);
    aim();
    offerKeys();
  }

  /** The table takes the keys for a move, unless the player is using some other control. */
  function offerKeys() {
    const free = document.activeElement === document.body || document.activeElement?.closest("[hidden]");
    if (draft.action && free) table.focus({ preventScroll: true });
  }

  const director = new Director(host, { stage, overlay, clock, band, draw });
  return {
    actions: [...KINDS, "sit", "stand"],
    panels: ["standing", "stats"],
    wide: true,
    ticks: true,
    sounds: true,
    update(data, actions) {
      const seat = host.players()[0] - 1;
      director.update({ ...data, actions, own: data.seats[seat] ? seat : 0 });
    },
    cue: (cue) => director.cue(cue),
    close() {
      for (const part of [director, clock, band, stage]) part.close();
      element.replaceChildren();
    },
  };
}
