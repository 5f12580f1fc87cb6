// All that lies over the canvas in a level. It is built again only when a hero, a skill or the language changes.

/** @import { Cue } from "/app/types.js" */
/** @import { Controls } from "../input/controls.js" */
/** @import { Shown } from "../types.js" */

import { icon } from "../art/icons.js";
import { el, mark, watcher, write } from "../dom.js";
import { keyCap } from "../input/keys.js";
import { stick } from "../input/stick.js";
import { buttons } from "./buttons.js";
import { plate } from "./plate.js";
import { route } from "./route.js";

/** A run of hits ends after this many milliseconds without one, and is shown from this many hits. */
const [COMBO_LASTS, COMBO_FROM] = [1500, 3];
const BANNER_LASTS = 2200;

/**
 * @param {Controls} controls
 * @param {AbortSignal} signal
 */
export function hud(controls, signal) {
  const devices = [0, 1, 2, 3].map((seat) => controls.device(seat));
  const [plates, decks, onward, combo] = [el("div", "plates"), el("div", "decks"), el("p", "onward"), el("p", "combo")];
  const banner = Object.assign(el("div", "banner"), { role: "status" });
  const opener = el("button", "opener", icon("bag"), el("kbd", "", keyCap(0, "menu")));
  const way = route();
  const element = el(
    "div",
    "hud",
    plates,
    way.element,
    onward,
    combo,
    banner,
    stick(controls, devices[0]),
    decks,
    opener,
  );
  const [changed, moved] = [watcher(), watcher()];
  /** @type {{ element: HTMLElement, update(shown: Shown): void }[]} */
  let parts = [];
  /** @type {Shown | undefined} */
  let latest;
  let run = { hits: 0, at: 0 };

  opener.onclick = () => controls.toggleMenu(devices[0]);
  // The button that a finger came down on may have been built again since.
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(
      type,
      ({ target }) => {
        if (!(target instanceof Element && target.closest(".stick")))
          devices.forEach((device) => (device.attacking = false));
      },
      { signal },
    );
  }

  /** @param {Shown} shown */
  function build(shown) {
    const heroes = shown.gauges.map((gauges) => ({ gauges, sheet: shown.sheets[gauges.player - 1] }));
    const top = heroes.map(({ gauges, sheet }) => plate(shown, gauges, sheet));
    const bottom = heroes.flatMap(({ gauges, sheet }) => {
      const device = devices[controls.host.players().indexOf(gauges.player)];
      return device ? [buttons(shown, gauges, sheet, controls, device)] : [];
    });
    plates.replaceChildren(...top.map((part) => part.element));
    decks.replaceChildren(...bottom.map((part) => part.element));
    parts = [...top, ...bottom];
    opener.ariaLabel = opener.title = shown.words.menu;
    opener.classList.toggle(
      "due",
      shown.sheets.some(({ points }) => points > 0),
    );
  }

  /** @param {string} text */
  function announce(text) {
    const line = el("p", "", text);
    banner.replaceChildren(line);
    setTimeout(() => line.remove(), BANNER_LASTS);
  }

  return {
    element,
    announce,
    draw: way.draw,

    /** @param {Shown} shown */
    update(shown) {
      const { level, outing, words } = (latest = shown);
      if (moved(outing.level) && level) announce(level.name);
      if (changed(shown.sheets, shown.book, String(controls.host.players()))) build(shown);
      for (const part of [way, ...parts]) part.update(shown);
      write(onward, outing.fighting || !outing.waves ? "" : words.onward);
      mark(combo, "data-live", run.hits >= COMBO_FROM && performance.now() - run.at < COMBO_LASTS);
    },

    /** @param {Cue} cue */
    cue({ kind, data }) {
      if (kind !== "brawl-hurt" || !latest?.gauges.some(({ actor }) => actor === data.by)) return;
      const now = performance.now();
      run = { hits: now - run.at < COMBO_LASTS ? run.hits + 1 : 1, at: now };
      if (run.hits >= COMBO_FROM) combo.replaceChildren(el("b", "", `×${run.hits}`), latest.words.combo);
    },
  };
}
