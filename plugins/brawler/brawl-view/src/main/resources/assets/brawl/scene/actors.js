// Draws one actor with all that belongs to it, in the level's units.

/** @import { Pen } from "../art/pen.js" */
/** @import { Actor, Puppet, Shown } from "../types.js" */

import { drawFigure, isHero, isProp } from "../art/figures.js";
import { colourOf, find, pick, playerColour, puppetOf } from "../book.js";
import { clamp, easeOut, times } from "../maths.js";
import { STATUSES, drawBar } from "./marks.js";
import { drawStreak, drawTrail, drawWarning } from "./trails.js";

/** In milliseconds: how long a struck figure is white, how long it shudders, and how long one takes to appear. */
const [FLASH, SHUDDER, ARRIVAL] = [70, 200, 320];
/** Above this speed a figure leaves ghosts. */
const BLUR = 10;

/** @type {(pen: Pen, actor: Actor, shown: Shown) => void} */
export function drawShadow(pen, { x, y, figure }, { level }) {
  if (isProp(figure)) return;
  const under = level?.platforms.filter((ledge) => ledge.y <= y + 1 && Math.abs(ledge.x - x) < ledge.width / 2) ?? [];
  const floor = Math.max(0, ...under.map((ledge) => ledge.y));
  const size = 0.6 * figure.width * clamp(1 - (y - floor) / 400, 0.3);
  pen.oval(x, 2 - floor, size, 3 + size / 10, "#0006", false);
}

/** An afterimage is its owner, caught in the middle of a cut. @type {(actor: Actor, owner: Actor) => Puppet} */
function imageOf({ beat, sprite }, owner) {
  const pose = ["slash", "backslash", "dash"][sprite.id % 3];
  return { ...puppetOf(owner.figure), vx: 5, beat: beat && { ...beat, pose, wind: 1, swing: 1, rest: 0 } };
}

/** @type {(pen: Pen, actor: Actor, owner: Actor | undefined, now: number) => void} */
function drawProp(pen, actor, owner, now) {
  const { x, y, sprite, beat, colour, figure } = actor;
  drawStreak(pen, actor);
  pen.with({ x, y: -y, wide: sprite.facing }, () => {
    if (figure.look.shape !== "afterimage") drawFigure(pen, actor);
    else if (owner) {
      const alpha =
        (0.36 + 0.07 * Math.sin(now / 130 + sprite.id)) * clamp(((beat?.skill.ticks ?? 0) - sprite.elapsed) / 20);
      pen.glow(0, -40, 60, colour, alpha);
      pen.with({ solid: colour, alpha, outline: 0 }, () => drawFigure(pen, imageOf(actor, owner)));
    }
    if (beat?.pose === "burst") drawTrail(pen, beat, colour);
  });
}

/** @type {(pen: Pen, actor: Actor, halo: string | undefined, now: number) => void} */
function drawBody(pen, actor, halo, now) {
  const { sprite, figure, beat, past } = actor;
  const shudder = clamp(1 - (now - actor.struck) / SHUDDER);
  const grown = isHero(figure) ? 1 : easeOut(clamp((now - actor.seen) / ARRIVAL));
  const whirl = beat?.pose === "spin" && beat.swing && !beat.rest ? Math.sign(Math.cos(0.7 * beat.elapsed)) : 1;
  const reel = actor.state === "hurt" ? -clamp(0.12 + Math.abs(actor.vy) / 22, 0, 0.6) : 0;
  const down = sprite.health <= 0;
  if (beat && Math.hypot(actor.vx, actor.vy) > BLUR) {
    times(3, (i) => {
      const { x, y } = past[Math.max(0, past.length - 3 - 2 * i)];
      const ghost = { x: x - actor.x, y: actor.y - y, wide: sprite.facing, solid: actor.accent, outline: 0 };
      pen.with({ ...ghost, alpha: 0.22 - 0.06 * i }, () => drawFigure(pen, actor));
    });
  }
  const shaken = {
    x: 5 * shudder * Math.sin(now / 9),
    wide: sprite.facing * whirl * (1 + 0.12 * shudder),
    tall: 1 - 0.12 * shudder,
  };
  pen.with({ ...shaken, scale: grown }, () =>
    pen.with(down ? { x: 30, y: -12, turn: -1.2 } : { turn: reel }, () => {
      if (halo) pen.with({ solid: halo, outline: 8 }, () => drawFigure(pen, actor));
      pen.with({ solid: now - actor.struck < FLASH ? "#fff" : undefined }, () => drawFigure(pen, actor));
    }),
  );
}

/** @type {(pen: Pen, actor: Actor, actors: Map<number, Actor>, shown: Shown, now: number) => void} */
export function drawActor(pen, actor, actors, shown, now) {
  const { x, y, sprite, figure, beat } = actor;
  if (isProp(figure)) return drawProp(pen, actor, actors.get(sprite.owner), now);
  const statuses = sprite.statuses.map((id) => {
    const { shape, colour = colourOf(id) } = find(shown.book.statuses, id)?.look ?? {};
    return { shape, colour };
  });
  const player = shown.gauges.find((gauges) => gauges.actor === sprite.id)?.player;
  pen.with({ x, y: -y }, () => {
    if (beat && !player) pen.with({ wide: sprite.facing }, () => drawWarning(pen, beat, figure.height));
    drawBody(pen, actor, statuses.find(({ shape }) => shape === "outline")?.colour, now);
    if (beat) pen.with({ wide: sprite.facing }, () => drawTrail(pen, beat, actor.accent));
    for (const { shape, colour } of statuses) (pick(STATUSES, shape) ?? STATUSES.sparks)(pen, figure, colour, now);
    if (beat?.skill.charge) drawBar(pen, figure, beat.wind, actor.accent);
    else if (!player && !figure.boss && sprite.health < 1) drawBar(pen, figure, sprite.health, "#ff5d5d");
    if (player && shown.gauges.length > 1) {
      pen.with({ y: -figure.height - 26 }, () => pen.text(String(player), 15, playerColour(player)));
    }
  });
}
