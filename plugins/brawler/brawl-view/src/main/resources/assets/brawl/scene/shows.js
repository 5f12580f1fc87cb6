// What each cue looks and sounds like, and the same for the few changes that have no cue.

/** @import { Actor, Shown } from "../types.js" */
/** @import { Scene } from "./scene.js" */

import { isHero, isProp } from "../art/figures.js";
import { colourOf, find, pick } from "../book.js";
import { between, clamp } from "../maths.js";

/** The least time between two flashes of one figure, in milliseconds, so that a flurry does not strobe. */
const RESPITE = 240;

/** @param {Actor} actor */
const middle = ({ x, y, figure }) => ({ x, y: y + figure.height / 2 });

/** @type {(target: Actor, by: Actor | undefined) => number} */
const wayOf = (target, by) => Math.sign(target.x - (by?.x ?? target.x)) || -target.sprite.facing;

/**
 * What the verb `show` can name.
 * @type {Record<string, (scene: Scene, actor: Actor) => void>}
 */
const SHOWN = {
  heal: ({ effects }, actor) => effects.blessing(actor, "cross", "#8dffb0"),
  revive: ({ effects }, actor) => effects.blessing(actor, "feather", "#ffe08a"),
  time: ({ effects }, actor) => effects.clock(middle(actor), "#ffe9a8"),
  ring: ({ effects }, actor) => effects.ring(middle(actor), 130, actor.accent),
  phase(scene, actor) {
    scene.effects.ring(middle(actor), 620, actor.accent);
    scene.effects.clock(middle(actor), actor.accent);
    scene.flash(actor.accent);
    scene.camera.shake(20);
    scene.sound("blast");
  },
};

/**
 * Each is given the actor that the cue names, and the one that caused it.
 * @type {Record<string, (scene: Scene, shown: Shown, data: any, actor: Actor, by?: Actor) => void>}
 */
export const CUES = {
  "brawl-skill"({ sound, camera, effects }, { book }, data, actor) {
    const skill = find(book.skills, data.skill);
    if (skill?.look.pose === "burst") {
      camera.shake(11);
      sound("blast");
    } else if (skill && isHero(actor.figure)) {
      sound(skill.hits.length ? "swing" : skill.ticks && !skill.charge ? "shoot" : "magic");
      if (Object.keys(skill.cost).length) effects.ring(middle(actor), 60, actor.accent);
    }
  },

  "brawl-hurt"(scene, _shown, { amount }, actor, by) {
    const { effects, camera, sound } = scene;
    const [hero, way] = [isHero(actor.figure), wayOf(actor, by)];
    const force = scene.weigh(amount, hero);
    const top = { x: actor.x + between(-14, 14), y: actor.y + actor.figure.height + between(8, 34) };
    if (performance.now() - actor.struck > (actor.figure.boss ? 2 : 1) * RESPITE) actor.struck = performance.now();
    effects.impact(
      { x: actor.x, y: actor.y + Math.min(60, 0.55 * actor.figure.height) },
      way,
      18 + 12 * force,
      hero ? "#ff5d5d" : (by?.accent ?? "#ffe08a"),
    );
    effects.debris(middle(actor), 3, 36, actor.colour);
    effects.words(
      top,
      String(amount),
      14 + 8 * force,
      hero ? "#ff6b6b" : force > 1.4 ? "#ffd23d" : "#fff",
      way * between(14, 46),
    );
    camera.shake((hero ? 6 : 3.5) * force);
    if (hero && force > 0.8) scene.flash("#ff2a2a");
    sound(hero ? "hurt" : "hit");
  },

  "brawl-fall"(scene, _shown, _data, actor, by) {
    const { effects, camera, sound } = scene;
    const { boss, height } = actor.figure;
    // The last hero's fall ends the level, so no later frame would show it.
    actor.sprite = { ...actor.sprite, health: 0, state: (actor.state = "hurt") };
    if (!isHero(actor.figure)) effects.corpse(actor, wayOf(actor, by));
    effects.debris(middle(actor), boss ? 50 : 14, clamp(height, 50, 130), actor.colour);
    effects.ring(middle(actor), boss ? 700 : height + 20, actor.accent);
    camera.shake(boss ? 26 : 7);
    if (boss) scene.flash("#fff");
    sound(boss ? "blast" : "fall");
  },

  "brawl-drop"({ effects, sound }, { book }, data, actor, by) {
    const { icon, colour = colourOf(data.item) } = find(book.items, data.item)?.look ?? {};
    for (let i = 0; i < Math.min(5, data.amount); i++) effects.loot(data, by ?? actor, icon, colour);
    sound("loot");
  },

  "brawl-show"(scene, _shown, { effect }, actor) {
    (pick(SHOWN, effect) ?? SHOWN.ring)(scene, actor);
    scene.sound("magic");
  },
};

/**
 * Arrivals, jumps, landings, waves and new levels.
 * @type {(scene: Scene, before: Shown, shown: Shown) => void}
 */
export function showChanges({ effects, sound, timeline }, before, shown) {
  const earlier = new Map(before.sprites.map((sprite) => [sprite.id, sprite]));
  for (const actor of timeline.actors.values()) {
    const { sprite, figure } = actor;
    const old = earlier.get(sprite.id);
    if (isProp(figure)) continue;
    if (!old) effects.ring(middle(actor), figure.height, actor.accent);
    else if (!figure.flies && (old.state === "jump") !== (sprite.state === "jump")) {
      if (sprite.state !== "attack" && old.state !== "attack")
        effects.dust(old.y < sprite.y ? old : sprite, figure.width);
      if (old.state !== "attack" && sprite.state === "jump" && sprite.y > old.y && isHero(figure)) sound("jump");
    } else if (sprite.state === "run" && Math.floor(old.age / 13) !== Math.floor(sprite.age / 13))
      effects.dust(old, 20);
  }
  if (shown.outing.waves > before.outing.waves) sound("wave");
  shown.sheets.forEach(({ player, career }, i) => {
    const hero = timeline.actors.get(shown.gauges.find((gauges) => gauges.player === player)?.actor ?? 0);
    if (!hero || !career || career.level <= (before.sheets[i]?.career?.level ?? Infinity)) return;
    effects.blessing(hero, "star", "#ffd76a");
    effects.words({ x: hero.x, y: hero.y + 120 }, `${shown.words.level} ${career.level}`, 24, "#ffd76a");
    sound("level");
  });
}
