// The move that the player is putting together. What is legal comes from the actions on offer.

/** @import { Action, Host } from "/app/types.js" */
/** @import { View } from "../types.js" */

/** @typedef {{ die: number, text: string, lock?: string, chosen: boolean }} Target */

export const KINDS = ["throw", "nudge", "flip", "swap", "reshape", "seal", "pour"];

/** @param {string} id of a choice, such as `3`, or `1-6` for a swap */
const diceOf = (id) => id.split("-").map((number) => Number(number) - 1);

export class Draft {
  kind = "throw";
  /** @type {Record<string, number>} */
  values = { start: 0.5, direction: 0, power: 0.5, pitch: 40, x: 0, y: 0 };
  /** @type {Action[]} */
  actions = [];
  /** @type {View | undefined} */
  view;
  /** Why the last thing that was tried cannot be done. */
  objection = "";
  #choice = "";
  #host;
  #changed;

  /**
   * @param {Host} host
   * @param {() => void} changed
   */
  constructor(host, changed) {
    this.#host = host;
    this.#changed = changed;
  }

  get action() {
    return this.actions.find((action) => action.id === this.kind);
  }

  get ranges() {
    return this.action?.parameters.filter((parameter) => !parameter.choices) ?? [];
  }

  get #choices() {
    return this.action?.parameters.find((parameter) => parameter.choices)?.choices ?? [];
  }

  /** The chosen die, or for a swap both. */
  get dice() {
    return this.action && this.#choice ? diceOf(this.#choice) : [];
  }

  /** One list of dice to choose from, and for a swap a second: those that the first could trade with. */
  get targets() {
    const [first, second] = this.dice;
    /** @type {Target[][]} */
    const lists = [[], []];
    for (const { id, text, lock } of this.#choices) {
      const [die, other] = diceOf(id);
      if (!lists[0][die] || (lists[0][die].lock && !lock)) lists[0][die] = { die, text, lock, chosen: die === first };
      if (die === first && other >= 0) lists[1].push({ die: other, text, lock, chosen: other === second });
    }
    return lists.map((list) => list.filter(Boolean));
  }

  /**
   * @param {View} view
   * @param {boolean} open false while a show runs
   */
  offer(view, open) {
    if (view.moves !== this.view?.moves) [this.kind, this.#choice, this.objection] = ["throw", "", ""];
    this.view = view;
    this.actions = open ? view.actions.filter((action) => KINDS.includes(action.id)) : [];
    this.#settle();
  }

  #settle() {
    const legal = this.#choices.filter((choice) => !choice.lock);
    // A die that is earning nothing is the likeliest to be thrown again.
    const idle = legal.find((choice) => !this.view?.dice[diceOf(choice.id)[0]].points);
    if (!legal.some((choice) => choice.id === this.#choice)) this.#choice = (idle ?? legal[0])?.id ?? "";
    for (const { name, min = 0, max = 0 } of this.ranges) {
      this.values[name] = Math.min(max, Math.max(min, Math.round(100 * this.values[name]) / 100));
    }
  }

  /** @param {string} [objection] */
  #tell(objection = "") {
    this.objection = objection;
    this.#settle();
    this.#changed();
  }

  /** @param {string} kind */
  take(kind) {
    const action = this.actions.find((action) => action.id === kind);
    if (action && !action.lock) this.kind = kind;
    this.#tell(action?.lock);
  }

  /** @param {Record<string, number>} values */
  set(values) {
    Object.assign(this.values, values);
    this.#tell();
  }

  /** @param {number} die */
  pick(die) {
    const naming = this.#choices.filter((choice) => diceOf(choice.id).includes(die));
    const legal = naming.filter((choice) => !choice.lock);
    const kept = legal.find((choice) => diceOf(choice.id).some((other) => this.dice.includes(other)));
    this.#choice = (kept ?? legal[0])?.id ?? this.#choice;
    this.#tell(legal.length ? "" : naming[0]?.lock);
  }

  /** @param {number} by 1 for the next legal target, or -1 */
  cycle(by) {
    const legal = this.#choices.filter((choice) => !choice.lock).map((choice) => choice.id);
    this.#choice = legal.at((legal.indexOf(this.#choice) + by) % legal.length) ?? "";
    this.#tell();
  }

  get ready() {
    return Boolean(this.action && (this.#choice || !this.#choices.length));
  }

  play() {
    if (!this.ready) return;
    const values = Object.fromEntries(this.ranges.map(({ name }) => [name, this.values[name]]));
    this.#host.act(this.kind, this.#choice ? { ...values, die: this.#choice } : values);
  }
}
