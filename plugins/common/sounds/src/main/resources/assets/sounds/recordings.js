/** Fetches and decodes audio files, and keeps those that were asked for last. */
export class Recordings {
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  #kept = new Map();
  #context;
  #most;

  /**
   * @param {BaseAudioContext} context
   * @param {number} most How many to keep.
   */
  constructor(context, most) {
    this.#context = context;
    this.#most = most;
  }

  /**
   * @param {string} address
   * @returns {Promise<AudioBuffer | undefined>} Nothing if the file cannot be had or decoded.
   */
  get(address) {
    const recording = this.#kept.get(address) ?? this.#load(address);
    this.#kept.delete(address);
    this.#kept.set(address, recording);
    const [oldest] = this.#kept.keys();
    if (this.#kept.size > this.#most) this.#kept.delete(oldest);
    return recording;
  }

  /** @param {string} address */
  async #load(address) {
    let lasting = false;
    try {
      const response = await fetch(address);
      const bytes = await response.arrayBuffer();
      lasting = response.ok || response.status === 404;
      return await this.#context.decodeAudioData(bytes);
    } catch (error) {
      console.warn(`Cannot play ${address}`, error);
      // A missing or damaged file stays so, but one that the network lost is worth asking for again.
      if (!lasting) this.#kept.delete(address);
      return undefined;
    }
  }
}
