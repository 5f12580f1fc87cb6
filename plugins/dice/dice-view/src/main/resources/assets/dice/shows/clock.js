// The time that shows take, which is none when they are switched off or skipped.

const KEY = "dice-shows";

export class Clock {
  #on = (localStorage.getItem(KEY) ?? (matchMedia("(prefers-reduced-motion: reduce)").matches ? "off" : "")) !== "off";
  /** Set by the player, until a person is next to move. */
  skipping = false;
  goOn = () => {};

  get on() {
    return this.#on;
  }

  set on(on) {
    this.#on = on;
    localStorage.setItem(KEY, on ? "on" : "off");
  }

  get running() {
    return this.#on && !this.skipping;
  }

  /**
   * Calls `step` with the share of the time that has passed, and last with 1. It goes by timers, so that a hidden
   * page keeps up with the others at the table.
   * @param {number} seconds
   * @param {(share: number) => void} [step]
   */
  async pass(seconds, step) {
    const start = performance.now();
    for (let share = 0; share < 1 && this.running; share = (performance.now() - start) / (1000 * seconds)) {
      step?.(share);
      await new Promise((done) => setTimeout(done, 12));
    }
    step?.(1);
  }

  /** Waits for {@link goOn}. */
  wait() {
    return new Promise((done) => (this.goOn = () => done(undefined)));
  }

  close() {
    this.#on = false;
  }
}
