// A small synthesiser that plugins' drawings share, and the button that mutes it.
/** @import { Tone } from "./types.js" */
import { h } from "/app/preact.js";
import { icon } from "./chrome.js";
import { say, store } from "./store.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {GainNode | undefined} */
let output;
/** @type {AudioBuffer | undefined} */
let hiss;

const isMuted = () => localStorage.getItem("muted") === "yes";

/**
 * White noise, filtered around a pitch.
 * @param {AudioContext} audio
 * @returns {[AudioScheduledSourceNode, BiquadFilterNode]}
 */
function noise(audio) {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(filter);
  return [source, filter];
}

/**
 * Plays one note. A browser allows none before the player has touched the page.
 * @param {Tone} tone
 */
export function play({ pitch, to = pitch, seconds = 0.1, shape = "square", volume = 0.1, delay = 0, attack = 0.005 }) {
  if (isMuted() || !navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  if (!output) (output = context.createGain()).connect(context.destination);
  const start = context.currentTime + delay;
  const wave = shape === "noise" ? undefined : new OscillatorNode(context, { type: shape });
  const [source, voice] = wave ? [wave, wave] : noise(context);
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + seconds);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + attack + seconds);
  voice.connect(envelope).connect(output);
  source.start(start);
  source.stop(start + attack + seconds);
}

export function MuteButton() {
  const toggle = () => {
    localStorage.setItem("muted", isMuted() ? "no" : "yes");
    if (output) output.gain.value = isMuted() ? 0 : 1;
    store.redraw();
  };
  return h(
    "button",
    { class: "plain", "aria-label": say("mute"), title: say("mute"), "aria-pressed": isMuted(), onClick: toggle },
    icon(isMuted() ? "muted" : "sound"),
  );
}
