// The page's audio, which plugins' drawings share: two channels with their volumes, a mute and a small synthesiser.
/** @import { Channel, Tone } from "./types.js" */
import { h } from "/app/preact.js";
import { icon } from "./chrome.js";
import { say, store } from "./store.js";

/** @type {Channel[]} */
const CHANNELS = ["sounds", "music"];

/** @type {{ context: AudioContext, sounds: GainNode, music: GainNode } | undefined} */
let mixer;
/** @type {AudioBuffer | undefined} */
let hiss;

const isMuted = () => localStorage.getItem("muted") === "yes";

/**
 * From 0 to 100.
 * @param {Channel} name
 */
function volumeOf(name) {
  const kept = parseInt(localStorage.getItem(`volume-${name}`) ?? "");
  return kept >= 0 && kept <= 100 ? kept : 100;
}

/** The gain is the square of the volume, which the ear takes for a more even scale. */
function mix() {
  for (const name of CHANNELS) if (mixer) mixer[name].gain.value = isMuted() ? 0 : (volumeOf(name) / 100) ** 2;
}

/**
 * @param {string} key
 * @param {string} value
 */
function remember(key, value) {
  localStorage.setItem(key, value);
  mix();
  store.redraw();
}

/**
 * The node to connect to, so as to be heard at the player's volume.
 * @param {Channel} name
 */
export function channel(name) {
  if (!mixer) {
    const context = new AudioContext();
    mixer = { context, sounds: context.createGain(), music: context.createGain() };
    for (const each of CHANNELS) mixer[each].connect(context.destination);
    mix();
    // A browser may hold the context back until the player touches the page.
    for (const touch of ["pointerup", "click", "keydown"]) addEventListener(touch, wake, { capture: true });
    // Another tab has changed the mute or a volume.
    addEventListener("storage", () => {
      mix();
      store.redraw();
    });
  }
  return mixer[name];
}

function wake() {
  if (mixer?.context.state !== "running") mixer?.context.resume();
}

/**
 * White noise, filtered around a pitch.
 * @param {BaseAudioContext} audio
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
  const output = channel("sounds");
  const { context } = output;
  wake();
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

const toggle = () => remember("muted", isMuted() ? "no" : "yes");

export function MuteButton() {
  return h(
    "button",
    { class: "plain", "aria-label": say("mute"), title: say("mute"), "aria-pressed": isMuted(), onClick: toggle },
    icon(isMuted() ? "muted" : "sound"),
  );
}

/** @param {Channel} name */
function slider(name) {
  /** @param {Event} event */
  const onInput = (event) => remember(`volume-${name}`, /** @type {HTMLInputElement} */ (event.target).value);
  return h(
    "label",
    null,
    say(`volume-${name}`),
    h("input", { type: "range", min: 0, max: 100, step: 5, value: volumeOf(name), onInput }),
  );
}

/** The mute and both volumes behind one button, since a phone's bar has room for no more. */
export function VolumeButton() {
  const box = () => /** @type {HTMLDialogElement} */ (document.getElementById("volumes"));
  return [
    h(
      "button",
      {
        class: "plain",
        "aria-label": say("volume"),
        title: say("volume"),
        "aria-haspopup": "dialog",
        onClick: () => box().showModal(),
      },
      icon(isMuted() ? "muted" : "sound"),
    ),
    h(
      "dialog",
      {
        id: "volumes",
        class: "card",
        "aria-label": say("volume"),
        onKeyDown: (/** @type {Event} */ event) => event.stopPropagation(),
      },
      h("h2", null, say("volume")),
      h("label", null, say("mute"), h("input", { type: "checkbox", checked: isMuted(), onChange: toggle })),
      CHANNELS.map(slider),
      h("button", { onClick: () => box().close() }, say("dismiss")),
    ),
  ];
}
