// Turns what is held and pressed on any device into a hero's actions, or into moves in the menu.

/** @import { Host } from "/app/types.js" */
/** @import { Menu } from "../menu/menu.js" */
/** @import { Send, Shown } from "../types.js" */

/**
 * A set of keys, a gamepad or the touch pad. `seat` is its player's place among this page's.
 * @typedef {{ seat: number, pace: number, attacking: boolean }} Device
 */

/** In milliseconds: between the blows of a held attack, and until a pace that the game has not taken is sent again. */
const [REPEAT, RESEND] = [170, 400];

export class Controls {
  /** @type {Device[]} */
  #devices = [];
  /** @type {Map<number, { pace: number, steered: number, attacked: number }>} */
  #sent = new Map();
  /**
   * Undefined while the game takes no actions.
   * @type {Shown | undefined}
   */
  shown;

  /**
   * @param {Host} host
   * @param {Send} send
   * @param {Menu} menu
   */
  constructor(host, send, menu) {
    this.host = host;
    this.send = send;
    this.menu = menu;
  }

  /** @param {number} seat */
  device(seat) {
    const device = { seat, pace: 0, attacking: false };
    this.#devices.push(device);
    return device;
  }

  /** The seats whose players have a hero. */
  taken() {
    return this.host.players().flatMap((player, seat) => (this.#sheet(player)?.hero ? [seat] : []));
  }

  /** @param {number | undefined} player */
  #sheet(player) {
    return this.shown?.sheets.find((sheet) => sheet.player === player);
  }

  /** A device whose own player has no hero serves the first. @param {Device} device */
  #driven({ seat }) {
    const players = this.host.players();
    return this.#sheet(players[seat])?.hero ? players[seat] : players[0];
  }

  /** In a level, the others play on while one player is in the menu. @param {Device} device */
  inMenu(device) {
    const { open, player } = this.menu;
    return open && (!this.shown?.level || [this.#driven(device), this.host.players()[device.seat]].includes(player));
  }

  /** @param {Device} device */
  toggleMenu({ seat }) {
    const players = this.host.players();
    if (this.shown) this.menu.toggle(this.#sheet(players[seat]) ? players[seat] : players[0]);
  }

  /** @type {(device: Device, button: string) => void} */
  press(device, button) {
    const player = this.#driven(device);
    const offered = this.#sheet(player)?.actions.press?.parameters[0].choices?.some(({ id }) => id === button);
    if (!offered || !this.shown?.level || this.host.paused() || this.inMenu(device)) return;
    if (button === "attack") this.#last(player).attacked = performance.now();
    this.send("press", { button }, player);
  }

  /** @param {number} player */
  #last(player) {
    const last = this.#sent.get(player) ?? { pace: 0, steered: -Infinity, attacked: -Infinity };
    this.#sent.set(player, last);
    return last;
  }

  /** Sends what follows from all that is being held. */
  sync() {
    const now = performance.now();
    for (const { player, pace: taken } of this.shown?.level ? this.shown.gauges : []) {
      if (!this.host.players().includes(player)) continue;
      const own = this.#devices.filter((device) => this.#driven(device) === player && !this.inMenu(device));
      const pace = own.find((device) => device.pace)?.pace ?? 0;
      const last = this.#last(player);
      // A save, a new level or a dropped line may leave the game with another pace than the one last sent.
      if (pace !== last.pace || (pace !== taken && now - last.steered > RESEND && document.hasFocus())) {
        Object.assign(last, { pace, steered: now });
        this.send("steer", { pace }, player);
      }
      const attacker = own.find((device) => device.attacking);
      if (attacker && now - last.attacked > REPEAT) this.press(attacker, "attack");
    }
  }
}
