// Every sound, as notes for the page's synthesiser.

/** @import { Host, Tone } from "/app/types.js" */

/** @type {(beat: number, ...semitones: number[]) => Tone[]} */
const tune = (beat, ...semitones) =>
  semitones.map((step, i) => ({
    pitch: 440 * 2 ** (step / 12),
    delay: i * beat,
    seconds: 2.5 * beat,
    shape: "triangle",
  }));

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  swing: [{ pitch: 700, to: 2800, seconds: 0.11, attack: 0.04, shape: "noise", volume: 0.14 }],
  shoot: [{ pitch: 520, to: 170, seconds: 0.09, delay: 0.07, shape: "triangle", volume: 0.08 }],
  hit: [
    { pitch: 2000, to: 500, seconds: 0.07, shape: "noise", volume: 0.25 },
    { pitch: 170, to: 60, seconds: 0.1, shape: "sine", volume: 0.22 },
  ],
  hurt: [{ pitch: 220, to: 70, seconds: 0.18, shape: "sawtooth", volume: 0.1 }],
  blast: [
    { pitch: 600, to: 70, seconds: 0.45, shape: "noise", volume: 0.4 },
    { pitch: 100, to: 35, seconds: 0.4, shape: "sine", volume: 0.3 },
  ],
  fall: [{ pitch: 420, to: 90, seconds: 0.22, volume: 0.05 }],
  jump: [{ pitch: 260, to: 520, seconds: 0.1, shape: "sine", volume: 0.06 }],
  loot: tune(0.05, 19, 24),
  magic: tune(0.05, 7, 12, 14, 19),
  wave: tune(0.14, -12, -11),
  level: tune(0.08, 3, 7, 10, 15, 19),
  won: tune(0.13, 3, 10, 7, 15),
  lost: tune(0.24, 0, -2, -5, -12),
};

/** A crowd that is struck at once makes one sound, not a roar. */
const SPACING = 45;

/** @param {Host} host */
export function speaker(host) {
  /** @type {Map<string, number>} */
  const played = new Map();
  return (/** @type {keyof typeof SOUNDS} */ name) => {
    if (performance.now() - (played.get(name) ?? 0) < SPACING) return;
    played.set(name, performance.now());
    SOUNDS[name].forEach(host.play);
  };
}
