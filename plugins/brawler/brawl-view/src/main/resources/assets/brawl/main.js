// The fight in the browser: a canvas, what lies over it, a menu, and the devices that drive them. It decides nothing.

/** @import { Drawing, Host } from "/app/types.js" */
/** @import { Shown } from "./types.js" */

import { el, mark } from "./dom.js";
import { hud } from "./hud/hud.js";
import { Controls } from "./input/controls.js";
import { gamepads } from "./input/gamepads.js";
import { listenToKeys } from "./input/keys.js";
import { outbox } from "./input/outbox.js";
import { Menu } from "./menu/menu.js";
import { Scene } from "./scene/scene.js";

const STYLES = ["brawl/brawl.css", "brawl/hud/hud.css", "brawl/menu/menu.css"];
const ACTIONS = ["hero", "leave", "enter", "retreat", "steer", "press", "equip", "unequip", "craft", "learn", "carry"];
/** For how many milliseconds a level stays in sight after it has ended. */
const PARTING = 1500;

/**
 * @param {HTMLElement} element
 * @param {Host} host
 * @returns {Drawing}
 */
export default function brawl(element, host) {
  const stop = new AbortController();
  const { send, flush } = outbox(host);
  const scene = new Scene(host);
  const menu = new Menu(host, send);
  const controls = new Controls(host, send, menu);
  const overlay = hud(controls, stop.signal);
  const pollGamepads = gamepads(controls);
  listenToKeys(controls, stop.signal);

  // The styles lay `clear` over the part of the canvas that nothing covers, and the camera keeps to that.
  const clear = el("div", "clear");
  const root = el("div", "brawl", scene.pen.canvas, clear, overlay.element, menu.element);
  const fit = () => scene.resize(root.getBoundingClientRect(), clear.getBoundingClientRect());
  const sizes = new ResizeObserver(() => {
    fit();
    scene.draw(performance.now());
  });
  [root, clear].forEach((box) => sizes.observe(box));
  root.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  root.addEventListener("pointerup", (event) => event.pointerType === "touch" && root.classList.add("touch"));
  root.oncontextmenu = () => !root.classList.contains("touch");

  const links = STYLES.map((path) => Object.assign(el("link"), { rel: "stylesheet", href: host.asset(path) }));
  root.hidden = true;
  Promise.all(links.map((link) => new Promise((done) => (link.onload = link.onerror = done)))).then(() => {
    root.hidden = false;
    if (menu.open) menu.focus();
  });
  element.append(...links, root);

  /** @type {Shown | undefined} */
  let shown;
  /** @type {Shown} */
  let latest;
  let parting = 0;
  let retreating = false;

  /** @param {Shown} next */
  function show(next) {
    controls.shown = shown = next;
    mark(root, "data-level", next.outing.level);
    for (const part of [scene, overlay, menu]) part.update(next);
  }

  /** Lingers on a level that has ended, and keeps back the last screen meanwhile. @param {Shown} last */
  function part({ gauges, words }) {
    const won = gauges.some(({ actor }) => scene.timeline.actors.get(actor)?.sprite.health);
    controls.shown = undefined;
    overlay.announce(won ? words.cleared : words.defeat);
    scene.sound(won ? "won" : "lost");
    host.hold(true);
    parting = setTimeout(() => {
      parting = 0;
      show(latest);
      host.hold(false);
    }, PARTING);
  }

  let frame = requestAnimationFrame(function draw() {
    frame = requestAnimationFrame(draw);
    // The page makes the drawing inert behind a dialog or the last screen.
    const inert = root.closest("[inert]");
    controls.shown = parting || inert ? undefined : shown;
    pollGamepads();
    controls.sync();
    // With a partner, the fight goes on.
    host.away(menu.open && shown?.level !== undefined && shown.gauges.length === 1);
    flush();
    if (inert) return;
    scene.draw(performance.now());
    overlay.draw(scene.timeline.actors);
  });

  return {
    actions: ACTIONS,
    sounds: true,
    wide: true,
    update(data) {
      latest = data;
      if (parting) return;
      if (shown?.level && !latest.level && !retreating) part(shown);
      else show(latest);
      retreating = false;
    },
    cue(cue) {
      retreating ||= cue.kind === "brawl-retreat";
      scene.cue(cue);
      overlay.cue(cue);
    },
    close() {
      cancelAnimationFrame(frame);
      clearTimeout(parting);
      stop.abort();
      sizes.disconnect();
      element.replaceChildren();
    },
  };
}
