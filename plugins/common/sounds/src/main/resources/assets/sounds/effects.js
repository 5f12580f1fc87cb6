import { Recordings } from "./recordings.js";

const MOST_AT_ONCE = 8;
const FILES_KEPT = 64;

/** Sounds that play once. */
export class Effects {
  /** @type {Set<string>} */
  #loading = new Set();
  /** @type {Set<AudioBufferSourceNode>} */
  #playing = new Set();
  #closed = false;
  #channel;
  #recordings;

  /** @param {AudioNode} channel */
  constructor(channel) {
    this.#channel = channel;
    this.#recordings = new Recordings(channel.context, FILES_KEPT);
  }

  /** @param {string} address */
  async play(address) {
    const { context } = this.#channel;
    // What the browser bars now would otherwise all be heard at the first touch.
    if (context.state !== "running" && !navigator.userActivation.hasBeenActive) return;
    // Copies that start together are only one sound, louder.
    if (this.#loading.has(address) || this.#loading.size + this.#playing.size >= MOST_AT_ONCE) return;
    this.#loading.add(address);
    const buffer = await this.#recordings.get(address);
    this.#loading.delete(address);
    if (!buffer || this.#closed) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.onended = () => this.#playing.delete(source);
    source.connect(this.#channel);
    source.start();
    this.#playing.add(source);
  }

  close() {
    this.#closed = true;
    this.#playing.forEach((source) => source.stop());
  }
}
