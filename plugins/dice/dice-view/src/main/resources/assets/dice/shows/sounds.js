// Every sound, as notes for the page's synthesiser, and the player in the corner who has a tune for each round.

/** @import { Host, Tone } from "/app/types.js" */
/** @import { View } from "../types.js" */
/** @import { Clock } from "./clock.js" */

/** @param {number} step in semitones above the D next to middle C */
const hertz = (step) => 293.66 * 2 ** (step / 12);

/**
 * @param {number} beat in seconds
 * @param {...number} steps
 * @returns {Tone[]}
 */
const run = (beat, ...steps) =>
  steps.map((step, i) => ({ pitch: hertz(step), delay: i * beat, seconds: 3 * beat, shape: "triangle" }));

/** @satisfies {Record<string, Tone[]>} */
export const SOUNDS = {
  storm: [{ pitch: 110, to: 45, seconds: 3, attack: 0.3, shape: "noise", volume: 0.5 }],
  throw: [0, 0.07, 0.15, 0.21].map((delay) => ({ pitch: 2400, delay, seconds: 0.03, shape: "noise", volume: 0.2 })),
  nudge: [{ pitch: 700, seconds: 0.1, shape: "noise", volume: 0.15 }],
  card: [{ pitch: 900, to: 4200, seconds: 0.2, attack: 0.08, shape: "noise", volume: 0.2 }],
  charm: run(0.06, 12, 19, 24, 26),
  pour: [0, 1, 2, 3, 4].map((i) => ({ pitch: 220 + 45 * i, to: 520 + 60 * i, delay: 0.11 * i, shape: "sine" })),
  coins: run(0.11, 38, 41, 39, 43, 38, 42, 40, 43, 45).map((tone) => ({ ...tone, volume: 0.04 })),
  fanfare: run(0.15, 0, 4, 7, 12, 7, 12, 16, 14, 16, 19, 24),
};

/**
 * @param {string} on what a die has struck
 * @param {number} force from 0 to about 1
 * @returns {Tone[]}
 */
export function knock(on, force) {
  const pitch = on === "die" ? 2600 : on === "board" ? 750 : 260;
  const volume = Math.min(0.5, 0.08 + 0.6 * force);
  return [
    { pitch, seconds: 0.05, shape: "noise", volume },
    { pitch: pitch / 2, to: pitch / 3, seconds: 0.05, shape: "triangle", volume: volume / 3 },
  ];
}

/** An air for the opening, and then a waltz, a jig and a reel. A bar has a drone under it, and a dot is a rest. */
const TUNES = [
  { beat: 0.5, bars: "0 . 3 5|7 . . 5|3 . 2 -2|0 . . .|7 . 10 7|5 . 3 5|2 . -2 2|0 . . ." },
  { beat: 0.36, bars: "0 4 7|9 . 7|5 4 2|4 . .|0 4 7|12 . 9|7 5 2|0 . ." },
  {
    beat: 0.24,
    bars: "0 2 3 7 . 7|5 3 5 2 . -2|0 2 3 7 . 10|9 7 5 7 . .|12 10 7 10 7 5|7 5 3 2 . -2|0 . 3 2 . -2|0 . . . . .",
  },
  { beat: 0.19, bars: "0 7 5 7 8 7 5 3|2 5 3 5 7 5 3 2|0 7 5 7 12 11 8 7|8 7 5 3 2 . -1 .|0 3 2 -1 0 . . ." },
];

export class Band {
  #host;
  #clock;
  #round = -1;
  #bar = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Host} host
   * @param {Clock} clock
   */
  constructor(host, clock) {
    this.#host = host;
    this.#clock = clock;
  }

  /** @param {Tone[]} tones */
  play(tones) {
    if (this.#clock.running && !document.hidden) tones.forEach((tone) => this.#host.play(tone));
  }

  /** @param {number} seat */
  mutter(seat) {
    const voice = [-12, 2, -9, -17][seat % 4];
    this.play(run(0.07, voice, voice + 3, voice - 1).map((tone) => ({ ...tone, seconds: 0.08, volume: 0.06 })));
  }

  /** @param {View} view */
  follow({ round, over }) {
    if (round === this.#round) return;
    this.close();
    [this.#round, this.#bar] = [round, 0];
    if (!over) this.#strum();
  }

  #strum() {
    const { beat, bars } = TUNES[this.#round && 1 + ((this.#round - 1) % (TUNES.length - 1))];
    const all = bars.split("|");
    const notes = all[this.#bar++ % all.length].split(" ");
    const seconds = beat * notes.length;
    this.play([
      { pitch: 5200, seconds: 2 * seconds, attack: seconds, shape: "noise", volume: 0.008 },
      { pitch: hertz(this.#bar % 2 ? -12 : -17), seconds, shape: "triangle", volume: 0.03 },
      ...run(beat, ...notes.map(Number)).flatMap((tone) => (tone.pitch ? [{ ...tone, volume: 0.025 }] : [])),
    ]);
    this.#timer = setTimeout(() => this.#strum(), 1000 * seconds);
  }

  close() {
    clearTimeout(this.#timer);
  }
}
