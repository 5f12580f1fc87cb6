// Every sound, as notes for the page's synthesiser.

/** @import { Tone } from "/app/types.js" */

/**
 * @param {number} beat in seconds
 * @param {...number} steps in semitones above the C in the treble clef
 * @returns {Tone[]}
 */
const tune = (beat, ...steps) =>
  steps.map((step, i) => ({ pitch: 523.25 * 2 ** (step / 12), delay: i * beat, seconds: 2 * beat, shape: "triangle" }));

/** @satisfies {Record<string, Tone[]>} */
export const SOUNDS = {
  munch: [0, 0.13, 0.26].map((delay) => ({ pitch: 900, to: 400, delay, seconds: 0.07, shape: "noise", volume: 0.25 })),
  purr: [{ pitch: 620, to: 930, seconds: 0.18, shape: "sine" }],
  dance: tune(0.1, 0, 7, 4, 9, 7),
  rustle: [0, 0.16, 0.32].map((delay) => ({ pitch: 3200, delay, seconds: 0.14, shape: "noise", volume: 0.15 })),
  surprise: tune(0.07, 7, 14),
  toss: [{ pitch: 300, to: 900, seconds: 0.4, shape: "sine", volume: 0.07 }],
  gulp: [{ pitch: 1100, to: 220, seconds: 0.25, shape: "triangle" }],
  wobble: [{ pitch: 190, to: 140, seconds: 0.08, volume: 0.05 }],
  click: [{ pitch: 1800, seconds: 0.03, volume: 0.06 }, ...tune(0.09, 0, 4, 7, 12, 16)],
  pop: [{ pitch: 1400, to: 300, seconds: 0.2, shape: "noise", volume: 0.3 }, ...tune(0.12, -1, -5)],
  bump: [{ pitch: 160, to: 60, seconds: 0.16, volume: 0.08 }],
  flee: tune(0.06, 7, 4, 0, -5),
  level: tune(0.08, 4, 7, 12, 19),
  shimmer: tune(0.11, -5, -1, 2, 0, 4, 7, 5, 9, 12, 11, 14),
  fanfare: tune(0.12, 12, 7, 12, 16, 19, 24),
};
