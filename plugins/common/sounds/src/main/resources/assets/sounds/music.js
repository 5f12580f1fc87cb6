import { Recordings } from "./recordings.js";

const FADE_SECONDS = 2;
/** After five time constants, less than a hundredth of a fade is left. */
const TIME_CONSTANT = FADE_SECONDS / 5;
/** How many tracks may be heard at once, and how many are kept: a decoded minute takes over 20 MB. */
const MOST_TRACKS = 3;

/** One looped track at a time, which fades into the next. */
export class Music {
  /** @type {{ address: string | undefined } | undefined} */
  #wanted;
  /** @type {{ source: AudioBufferSourceNode, fader: GainNode } | undefined} */
  #current;
  /** @type {Set<AudioBufferSourceNode>} */
  #sounding = new Set();
  #channel;
  #recordings;

  /** @param {AudioNode} channel */
  constructor(channel) {
    this.#channel = channel;
    this.#recordings = new Recordings(channel.context, MOST_TRACKS);
  }

  /** @param {string | undefined} address Nothing for silence. */
  async play(address) {
    if (this.#wanted && this.#wanted.address === address) return;
    const wanted = (this.#wanted = { address });
    const buffer = address ? await this.#recordings.get(address) : undefined;
    if (this.#wanted !== wanted) return;
    // With nothing to play, the next update tries again.
    if (!buffer) this.#wanted = undefined;
    if (buffer === this.#current?.source.buffer) return;
    this.#fadeOut();
    if (buffer) this.#fadeIn(buffer);
  }

  close() {
    this.#wanted = undefined;
    this.#sounding.forEach((source) => source.stop());
  }

  #fadeOut() {
    const now = this.#channel.context.currentTime;
    this.#current?.fader.gain.setTargetAtTime(0, now, TIME_CONSTANT);
    this.#current?.source.stop(now + FADE_SECONDS);
    this.#current = undefined;
  }

  /** @param {AudioBuffer} buffer */
  #fadeIn(buffer) {
    if (this.#sounding.size >= MOST_TRACKS) {
      const [oldest] = this.#sounding;
      oldest.stop();
      this.#sounding.delete(oldest);
    }
    const { context } = this.#channel;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setTargetAtTime(1, context.currentTime, TIME_CONSTANT);
    source.connect(fader).connect(this.#channel);
    source.onended = () => {
      this.#sounding.delete(source);
      fader.disconnect();
    };
    source.start();
    this.#sounding.add(source);
    this.#current = { source, fader };
  }
}
