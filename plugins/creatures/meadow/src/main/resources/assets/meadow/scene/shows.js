// What each cue looks and sounds like. The page waits for a show that returns a promise, and not for the others.

/** @import { Point } from "/app/types.js" */
/** @import { Picture } from "./pixels.js" */
/** @import { Stage } from "./stage.js" */

import { picture } from "./pixels.js";
import { SOUNDS } from "./sounds.js";

const BALL = picture("..oooo../.oghggo./oghggggo/oGGGGGGo/oywyyyYo/oyyyyYYo/.oyYYYo./..oooo..", {
  o: "#3d2c2a",
  g: "#3fb3a4",
  h: "#c5f5e6",
  G: "#27807c",
  y: "#ffd76e",
  w: "#fff6d6",
  Y: "#e3a63f",
});
const FRUIT = picture("...gg./.oogo./orwrro/orrrro/orrrRo/.oooo.", {
  o: "#7a2f2c",
  g: "#4f9f4e",
  r: "#f2705a",
  R: "#cf4d45",
  w: "#ffd9c4",
});

/** @type {(spot: Point, height: number) => Point} */
const above = ({ x, y }, height) => ({ x, y: y - height });

/** @type {(part: number, times?: number) => number} */
const swing = (part, times = 1) => Math.sin(Math.PI * part * times);

/** @type {(stage: Stage, times: number) => Promise<void>} */
const hop = (stage, times) => stage.over(0.3 * times, (part) => (stage.own.lift = 9 * Math.abs(swing(part, times))));

/** @type {(stage: Stage, look: Picture, from: Point, to: Point, height: number, seconds: number) => Promise<void>} */
const lob = (stage, look, from, to, height, seconds) =>
  stage.over(seconds, (part) => {
    const y = from.y + (to.y - from.y) * part - 4 * height * part * (1 - part);
    stage.prop = { look, x: from.x + (to.x - from.x) * part, y, lean: 0 };
  });

/** @type {(stage: Stage, eater: Stage["own"], spot: Point) => void} */
const munch = (stage, eater, spot) => {
  stage.prop = undefined;
  stage.play(SOUNDS.munch);
  stage.particles.burst("crumb", above(spot, 18), 10);
  stage.over(0.45, (part) => (eater.squash = 0.1 * Math.abs(swing(part, 3))));
};

/** @param {Stage} stage */
function dance(stage) {
  stage.play(SOUNDS.dance);
  stage.particles.burst("note", above(stage.ownSpot, 44), 4);
  stage.over(0.9, (part) => (stage.own.lean = 0.2 * swing(part, 3)));
  hop(stage, 3);
}

/** @type {Record<string, (stage: Stage) => void | Promise<void>>} */
export const SHOWS = {
  play: dance,
  danced: dance,

  async feed(stage) {
    await lob(stage, FRUIT, { x: 176, y: 134 }, above(stage.ownSpot, 14), 30, 0.3);
    munch(stage, stage.own, stage.ownSpot);
  },

  pet(stage) {
    stage.play(SOUNDS.purr);
    stage.particles.burst("heart", above(stage.ownSpot, 42), 3);
    stage.over(0.5, (part) => Object.assign(stage.own, { squash: 0.12 * swing(part), shut: part < 1 }));
  },

  levelled(stage) {
    stage.play(SOUNDS.level);
    stage.particles.burst("sparkle", above(stage.ownSpot, 30), 10);
    hop(stage, 2);
  },

  async evolved(stage) {
    stage.play(SOUNDS.shimmer);
    stage.own.glowing = true;
    await stage.over(1.1, (part) => (stage.own.squash = 0.2 * part * swing(part ** 2, 8)));
    await stage.over(0.25, (part) => (stage.flash = part));
    stage.own.glowing = false;
    stage.play(SOUNDS.fanfare);
    stage.particles.burst("sparkle", above(stage.ownSpot, 26), 24);
    stage.over(0.6, (part) => (stage.flash = 1 - part));
  },

  async search(stage) {
    stage.play(SOUNDS.rustle);
    await stage.over(0.5, (part) => (stage.rustle = swing(part)));
    stage.play(SOUNDS.surprise);
    stage.particles.burst("grass", above(stage.wildSpot, 12), 16);
    stage.over(0.35, (part) => Object.assign(stage.wild, { size: Math.min(1, 0.4 + part), lift: 14 * swing(part) }));
  },

  async bait(stage) {
    stage.play(SOUNDS.toss);
    await lob(stage, FRUIT, above(stage.ownSpot, 24), above(stage.wildSpot, 14), 34, 0.45);
    munch(stage, stage.wild, stage.wildSpot);
    stage.particles.burst("heart", above(stage.wildSpot, 44), 2);
  },

  async tussle(stage) {
    /** @param {number} part */
    const charge = (part) => Object.assign(stage.own, { dx: 64 * part, lift: 14 * part, lean: 0.2 * part });
    await stage.over(0.2, (part) => charge(part ** 2));
    stage.play(SOUNDS.bump);
    stage.particles.burst("dust", above(stage.wildSpot, 16), 10);
    await stage.over(0.35, (part) => {
      charge(1 - part);
      Object.assign(stage.wild, { dx: 8 * swing(part), lean: 0.3 * swing(part), shut: part < 1 });
    });
  },

  async throw(stage) {
    const [top, ground] = [above(stage.wildSpot, 34), above(stage.wildSpot, -4)];
    stage.play(SOUNDS.toss);
    await lob(stage, BALL, { x: 8, y: 120 }, top, 52, 0.6);
    stage.play(SOUNDS.gulp);
    stage.wild.glowing = true;
    await stage.over(0.25, (part) => Object.assign(stage.wild, { size: 1 - part, lift: 40 * part }));
    await lob(stage, BALL, top, ground, 12, 0.3);
    for (let i = 0; i < 3; i++) {
      await stage.over(0.14);
      stage.play(SOUNDS.wobble);
      await stage.over(0.28, (part) => (stage.prop = { look: BALL, ...ground, lean: 0.35 * swing(part, 2) }));
    }
  },

  async caught(stage) {
    stage.play(SOUNDS.click);
    stage.particles.burst("sparkle", above(stage.wildSpot, 8), 14);
    await hop(stage, 2);
  },

  async "broke-free"(stage) {
    stage.reset();
    stage.play(SOUNDS.pop);
    stage.particles.burst("dust", above(stage.wildSpot, 8), 14);
    await stage.over(0.35, (part) =>
      Object.assign(stage.wild, { size: Math.min(1, 0.4 + part), lift: 12 * swing(part) }),
    );
  },

  async gone(stage) {
    stage.play(SOUNDS.flee);
    stage.particles.burst("grass", above(stage.wildSpot, 8), 10);
    await stage.over(0.5, (part) => Object.assign(stage.wild, { dx: 84 * part, lift: 10 * Math.abs(swing(part, 3)) }));
  },
};
