// Three tabs around one small stage. What a step changed is kept back until its cues have been played.

/** @import { Drawing, Host } from "/app/types.js" */
/** @import { View } from "./types.js" */

import { el } from "./panels/dom.js";
import { codexPanel } from "./panels/codex.js";
import { EXPLORE_ACTIONS, explorePanel } from "./panels/explore.js";
import { HOME_ACTIONS, homePanel } from "./panels/home.js";
import { tabs } from "./panels/tabs.js";
import { SHOWS } from "./scene/shows.js";
import { Stage } from "./scene/stage.js";

const STYLES = ["meadow/meadow.css", "meadow/panels/card.css", "meadow/panels/collection.css"];

/**
 * @param {HTMLElement} element
 * @param {Host} host
 * @returns {Drawing}
 */
export default function meadow(element, host) {
  const stage = new Stage(host);
  const panels = { home: homePanel(host), explore: explorePanel(host), codex: codexPanel() };
  const bar = tabs(panels, (id) => {
    if (id === "codex") return stage.canvas.remove();
    panels[id].element.prepend(stage.canvas);
    stage.visit(id);
  });
  const root = el("div", "meadow", bar.element, ...Object.values(panels).map((panel) => panel.element));
  const links = STYLES.map((path) => Object.assign(el("link"), { rel: "stylesheet", href: host.asset(path) }));
  const loads = links.map((link) => new Promise((done) => (link.onload = link.onerror = done)));
  root.hidden = true;
  Promise.all(loads).then(() => (root.hidden = false));
  element.append(...links, root);

  /** @type {View | undefined} */
  let latest;
  /** @type {View | undefined} */
  let shown;
  /** @type {((stage: Stage) => unknown)[]} */
  const queue = [];

  /** @param {View} view */
  function draw(view) {
    shown = view;
    root.dataset.busy = String(view.busy);
    for (const part of [bar, stage, ...Object.values(panels)]) part.update(view);
  }

  /** @param {View} before */
  async function perform(before) {
    host.hold(true);
    draw({ ...before, busy: true });
    try {
      for (; queue.length; queue.shift()) await queue[0](stage);
    } finally {
      queue.length = 0;
      stage.reset();
      draw(latest ?? before);
      host.hold(false);
    }
  }

  return {
    actions: [...HOME_ACTIONS, ...EXPLORE_ACTIONS],
    panels: ["codex"],
    sounds: true,
    update(data, actions) {
      const view = { ...data, actions, busy: false };
      if (!latest) bar.select(view.wild ? "explore" : "home");
      latest = view;
      if (!queue.length) draw(view);
    },
    cue({ kind }) {
      if (!shown || !Object.hasOwn(SHOWS, kind)) return;
      queue.push(SHOWS[kind]);
      if (queue.length === 1) perform(shown);
    },
    close() {
      stage.close();
      element.replaceChildren();
    },
  };
}
