// The canvas: a level with its fight, or the camp at home.

/** @import { Cue, Host } from "/app/types.js" */
/** @import { Actor, Shown } from "../types.js" */

import { faint } from "../art/colours.js";
import { isHero, isProp } from "../art/figures.js";
import { dial } from "../art/giants.js";
import { Pen } from "../art/pen.js";
import { colourOf, find, pick, playerColour } from "../book.js";
import { clamp, lerp } from "../maths.js";
import { drawActor, drawShadow } from "./actors.js";
import { Backdrop } from "./backdrop.js";
import { Camera, calm } from "./camera.js";
import { Effects } from "./effects.js";
import { drawCamp, drawGate, drawWalls } from "./places.js";
import { PLAIN, loadScenery } from "./scenery.js";
import { CUES, showChanges } from "./shows.js";
import { speaker } from "./sounds.js";
import { Timeline } from "./timeline.js";

/** A larger canvas is drawn at this many pixels, and stretched. */
const MOST_PIXELS = 2.4e6;
const [FADE_IN, FLASH] = [350, 220];

/** Back to front: afterimages, monsters from the largest, heroes, shots. @param {Actor} actor */
const nearness = ({ figure }) =>
  isProp(figure) ? (figure.look.shape === "afterimage" ? -1e6 : 2) : isHero(figure) ? 1 : -figure.height;

export class Scene {
  pen = new Pen(document.createElement("canvas"), false);
  camera = new Camera();
  timeline = new Timeline();
  effects = new Effects();
  /** @type {Shown | undefined} */
  #shown;
  /** @type {typeof PLAIN | undefined} */
  #scenery;
  /** @type {Backdrop | undefined} */
  #backdrop;
  #flash = { colour: "", at: -Infinity };
  #usualBlows = [0, 0];
  #entered = 0;
  #drawn = 0;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.sound = speaker(host);
  }

  /** @type {(whole: DOMRect, clear: DOMRect) => void} */
  resize(whole, clear) {
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (whole.width * whole.height || 1)));
    Object.assign(this.pen.canvas, {
      width: Math.round(whole.width * ratio),
      height: Math.round(whole.height * ratio),
    });
    this.camera.view = {
      middle: (clear.x - whole.x + clear.width / 2) * ratio,
      floor: Math.round((clear.bottom - whole.y) * ratio),
      width: clear.width * ratio || 1,
      height: clear.height * ratio || 1,
    };
    this.#backdrop = undefined;
  }

  /** @param {Shown} shown */
  update(shown) {
    const before = this.#shown;
    this.#shown = shown;
    const moved = before?.outing.level !== shown.outing.level;
    if (moved) this.#enter(shown);
    this.timeline.add(shown, performance.now());
    if (before && !moved && shown.level) showChanges(this, before, shown);
  }

  /** @param {Shown} shown */
  async #enter({ level, outing }) {
    this.timeline.clear();
    this.effects.clear();
    this.camera.cut();
    this.#scenery = this.#backdrop = undefined;
    const scenery = level ? await loadScenery(this.host, level.scenery ?? `scenery/${outing.level}.json`) : PLAIN;
    if (this.#shown?.outing.level !== outing.level) return;
    this.#scenery = scenery;
    this.#backdrop = undefined;
    this.#entered = performance.now();
  }

  /** @param {Cue} cue */
  cue({ kind, data }) {
    const { actors } = this.timeline;
    const actor = actors.get(data?.actor);
    if (this.#shown && actor) pick(CUES, kind)?.(this, this.#shown, data, actor, actors.get(data.by));
  }

  /** Tints the whole picture for a moment. @param {string} colour */
  flash(colour) {
    if (!calm.matches && performance.now() - this.#flash.at > 2 * FLASH)
      this.#flash = { colour, at: performance.now() };
  }

  /**
   * How hard a blow is beside those that its side has lately taken, with 1 for a usual one.
   * @type {(amount: number, onHero: boolean) => number}
   */
  weigh(amount, onHero) {
    const usual = this.#usualBlows[Number(onHero)] || amount || 1;
    this.#usualBlows[Number(onHero)] = lerp(usual, amount, 0.1);
    return clamp(Math.sqrt(amount / usual), 0.4, 2.6);
  }

  /** @param {number} now */
  draw(now) {
    const { pen, camera } = this;
    const shown = this.#shown;
    if (!shown || !pen.canvas.width || !pen.canvas.height) return;
    this.timeline.advance(shown, now);
    const actors = [...this.timeline.actors.values()].sort((a, b) => nearness(a) - nearness(b));
    if (shown.level) this.#aim(shown, actors, now - this.#drawn);
    else camera.rest();
    this.#drawn = now;
    if (!this.#scenery) return this.#tint("#000", 1);
    if (this.#backdrop?.base !== camera.base) this.#backdrop = new Backdrop(this.#scenery, camera, pen.canvas);
    this.#backdrop.drawFar(pen);
    this.#drawWeather(shown, now);
    camera.through(pen, () => {
      if (shown.level) drawGate(pen, shown.level, shown.outing, now);
      this.#backdrop?.drawNear(pen, shown.level?.platforms ?? [], now);
      if (!shown.level) return drawCamp(pen, shown, now);
      const [left, right] = camera.edges(pen.canvas);
      const seen = actors.filter(({ x }) => x > left - 300 && x < right + 300);
      drawWalls(pen, shown.outing, now);
      seen.forEach((actor) => drawShadow(pen, actor, shown));
      seen.forEach((actor) => drawActor(pen, actor, this.timeline.actors, shown, now));
      this.effects.draw(pen, now);
      actors.forEach((actor) => this.#point(actor, shown));
    });
    this.#tint(this.#flash.colour, 0.16 * (1 - (now - this.#flash.at) / FLASH));
    this.#tint("#000", 1 - (now - this.#entered) / FADE_IN);
  }

  /** @type {(shown: Shown, actors: Actor[], elapsed: number) => void} */
  #aim(shown, actors, elapsed) {
    const own = shown.gauges.filter(({ player }) => this.host.players().includes(player)).map(({ actor }) => actor);
    const heroes = actors.filter(({ figure }) => isHero(figure));
    const up = heroes.filter(({ sprite }) => sprite.health > 0);
    const followed = [up.filter(({ sprite }) => own.includes(sprite.id)), up].find((some) => some.length) ?? heroes;
    const foes = actors.filter(({ figure }) => !isHero(figure) && !isProp(figure));
    this.camera.follow(shown, followed, foes, elapsed);
  }

  /** A status of the level itself dims the backdrop in its colour. @type {(shown: Shown, now: number) => void} */
  #drawWeather({ weather, book }, now) {
    const { middle, floor, height } = this.camera.view;
    for (const id of weather) {
      const { shape, colour = colourOf(id) } = find(book.statuses, id)?.look ?? {};
      this.#tint("#0c0820", 0.6);
      this.#tint(colour, 0.12);
      if (shape !== "clock") continue;
      this.pen.with({ alpha: 0.3 }, () =>
        dial(this.pen, middle, floor - height / 2, 0.42 * height, 0.004 * Math.sin(now / 40), colour),
      );
    }
  }

  /** An arrow at the edge, for someone who is out of sight. @type {(actor: Actor, shown: Shown) => void} */
  #point({ x, y, figure, sprite }, { gauges }) {
    const { pen, camera } = this;
    const [left, right] = camera.edges(pen.canvas);
    if (isProp(figure) || (x > left - figure.width / 2 && x < right + figure.width / 2)) return;
    const player = gauges.find(({ actor }) => actor === sprite.id)?.player;
    pen.with({ x: clamp(x, left + 8, right - 8), y: -y - figure.height / 2, wide: x < left ? -1 : 1 }, () =>
      pen.shape("M0 0-16-11-12 0-16 11Z", player ? playerColour(player) : "#ff5d5d"),
    );
  }

  /** @type {(colour: string, opacity: number) => void} */
  #tint(colour, opacity) {
    if (opacity <= 0) return;
    const { c, canvas } = this.pen;
    c.fillStyle = faint(colour, clamp(opacity));
    c.fillRect(0, 0, canvas.width, canvas.height);
  }
}
