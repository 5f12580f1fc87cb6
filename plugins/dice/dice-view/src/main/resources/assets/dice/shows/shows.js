// What each cue looks like. A show only moves the picture: the view that follows it is drawn afresh.

/** @import { Cue } from "/app/types.js" */
/** @import { Film, Move, View } from "../types.js" */
/** @import { Overlay } from "../hud/overlay.js" */
/** @import { Stage } from "../scene/stage.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Band } from "./sounds.js" */

import { knock, SOUNDS } from "./sounds.js";

/** @typedef {{ stage: Stage, overlay: Overlay, clock: Clock, band: Band, draw(view: View, show?: string): void }} Theatre */

const RESULT_SECONDS = 1;
const BEFORE_PAYOUT_SECONDS = 1.4;

/** @param {number} share */
const smooth = (share) => share * share * (3 - 2 * share);

/**
 * From the rain at the window, back across the room to the seat.
 * @param {Theatre} theatre
 * @param {View} view
 */
export async function opening({ stage, clock, band, draw }, view) {
  draw(view, "opening");
  band.play(SOUNDS.storm);
  await clock.pass(4, (share) => stage.enter(smooth(Math.max(0, 1.3 * share - 0.3))));
}

/**
 * @param {Theatre} theatre
 * @param {Cue[]} cues those of one step
 * @param {View} before
 * @param {View} after
 */
export async function perform(theatre, cues, before, after) {
  const { stage, overlay, clock, draw } = theatre;
  const scored = cues.find((cue) => cue.kind === "dice-scored")?.data;
  // The dice as the move left them, while the round and the totals are still the old ones.
  const result = {
    ...before,
    spills: after.spills,
    dice: after.dice.map((die) => ({ ...die, points: scored ? die.paid : before.round && die.points })),
    seats: after.seats.map((seat, i) => ({
      ...seat,
      total: before.seats[i].total,
      live: scored ? scored.points[i] : before.round && seat.live,
    })),
  };
  for (const { kind, data } of cues) {
    if (kind === "dice-think") await think(theatre, before, data);
    else if (kind === "dice-move") await move(theatre, before, result, data);
    else if (kind === "dice-frames") await roll(theatre, before, data);
    else if (kind === "dice-remark" && clock.running) remark(theatre, data);
  }
  if (!cues.some((cue) => cue.kind === "dice-move")) return;
  draw(result, "result");
  await clock.pass(RESULT_SECONDS);
  if (scored) await payout(theatre, result, after);
  if (!clock.running) overlay.clear();
  stage.follow();
}

/**
 * @param {Theatre} theatre
 * @param {View} view
 * @param {{ seat: number, seconds: number }} thought
 */
async function think({ stage, overlay, clock, draw }, view, { seat, seconds }) {
  draw(view, "thinking");
  const bubble = overlay.say(seat, "• • •", "thought");
  await clock.pass(seconds, (share) => stage.ponder(seat, share < 1 ? share * seconds : undefined));
  bubble.remove();
}

/**
 * @param {Theatre} theatre
 * @param {View} before
 * @param {View} result
 * @param {Move} move
 */
async function move({ stage, overlay, clock, band, draw }, before, result, { kind, seat, die, other, x, y }) {
  if (kind === "throw" || kind === "nudge") {
    draw(before, "rolling");
    band.play(SOUNDS[kind]);
    if (seat !== before.own) await clock.pass(0.4, (share) => stage.gesture(seat, Math.sin(Math.PI * share)));
    return;
  }
  draw(before, "card");
  band.play(SOUNDS.card);
  stage.point(kind === "pour" ? [] : kind === "swap" ? [die, other] : [die]);
  const card = overlay.card(kind, before.seats[seat], before.words);
  await clock.pass(1.7, (share) => stage.gesture(seat, Math.sin(Math.PI * share)));
  card.remove();
  band.play(kind === "pour" ? SOUNDS.pour : SOUNDS.charm);
  stage.follow(kind === "pour" ? { x, y } : before.dice[die].pose);
  await clock.pass(0.7, (share) => stage.change(before, result, smooth(share)));
}

/**
 * @param {Theatre} theatre
 * @param {View} view
 * @param {Film} film
 */
async function roll({ stage, clock, band }, view, film) {
  const frames = Math.max(1, ...film.tracks.map((track) => track.from + track.poses.length / 7));
  const knocks = [...film.knocks];
  await clock.pass(frames / film.rate, (share) => {
    stage.roll(film, share * frames);
    const heard = knocks.splice(0, knocks.findLastIndex(({ frame }) => frame <= share * frames) + 1);
    for (const hit of heard.slice(-3)) band.play(knock(hit.on, hit.speed / view.table.speed));
  });
}

/**
 * @param {Theatre} theatre
 * @param {{ seat: number, words: string }} remark
 */
function remark({ overlay, band }, { seat, words }) {
  const bubble = overlay.say(seat, words, "speech");
  band.mutter(seat);
  setTimeout(() => bubble.remove(), 2200 + 35 * words.length);
}

/**
 * @param {Theatre} theatre
 * @param {View} result
 * @param {View} after
 */
async function payout({ stage, overlay, clock, band, draw }, result, after) {
  await clock.pass(BEFORE_PAYOUT_SECONDS);
  stage.follow();
  overlay.clear();
  draw(result, "payout");
  const gains = result.seats.flatMap((seat, i) => (seat.live ? [overlay.say(i, `+${seat.live}`, "gain")] : []));
  if (gains.length) band.play(SOUNDS.coins);
  await clock.pass(gains.length ? 1.5 : 0.3, (share) => stage.pay(result, share));
  const seats = result.seats.map((seat, i) => ({ ...seat, total: after.seats[i].total, live: 0 }));
  draw({ ...result, seats }, "payout");
  await clock.pass(0.9);
  gains.forEach((gain) => gain.remove());
}

/**
 * @param {Theatre} theatre
 * @param {View} view
 */
export async function podium({ stage, overlay, clock, band, draw }, view) {
  overlay.clear();
  draw(view, "podium");
  band.play(SOUNDS.fanfare);
  await clock.pass(6, (share) => stage.celebrate(6 * share));
}

/**
 * With no shows, the last round stays on the table until the player has seen enough of it.
 * @param {Theatre} theatre
 * @param {View} before
 * @param {View} after
 */
export async function lastLook({ clock, draw }, before, after) {
  const dice = after.dice.map((die) => ({ ...die, points: die.paid }));
  const seats = after.seats.map((seat, i) => ({ ...seat, live: seat.total - before.seats[i].total }));
  draw({ ...before, spills: after.spills, dice, seats }, "last");
  await clock.wait();
}
