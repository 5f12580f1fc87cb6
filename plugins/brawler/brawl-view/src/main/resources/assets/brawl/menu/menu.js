// One player's pages at a time. At home it is always open; in a level it opens over the fight.

/** @import { Host } from "/app/types.js" */
/** @import { Send, Sheet, Shown } from "../types.js" */
/** @import { Page } from "./card.js" */

import { icon } from "../art/icons.js";
import { playerColour } from "../book.js";
import { el, watcher } from "../dom.js";
import { keyCap } from "../input/keys.js";
import { WAYS, neighbour } from "./focus.js";
import { camp, heroes, keys, levels } from "./party.js";
import { craft, gear } from "./things.js";
import { skills, talents } from "./training.js";

/**
 * A page is there while its action is on offer.
 * @type {{ id: string, picture: string, action?: string, page: Page }[]}
 */
const TABS = [
  { id: "levels", picture: "gate", action: "enter", page: levels },
  { id: "heroes", picture: "hero", action: "hero", page: heroes },
  { id: "gear", picture: "coat", action: "equip", page: gear },
  { id: "craft", picture: "cog", action: "craft", page: craft },
  { id: "talents", picture: "star", action: "learn", page: talents },
  { id: "skills", picture: "burst", action: "carry", page: skills },
  { id: "camp", picture: "gate", action: "retreat", page: camp },
  { id: "keys", picture: "keys", page: keys },
];

export class Menu {
  #head = el("header");
  #tabs = Object.assign(el("nav"), { role: "tablist" });
  #page = Object.assign(el("div", "sheet"), { role: "tabpanel" });
  element = el("section", "menu", this.#head, this.#tabs, this.#page);
  open = false;
  player = 0;
  #tab = "";
  #place = 0;
  /** @type {Shown | undefined} */
  #shown;
  #changed = watcher();
  #moved = watcher();

  /**
   * @param {Host} host
   * @param {Send} send
   */
  constructor(host, send) {
    this.host = host;
    this.send = send;
  }

  /** @param {Shown} shown */
  update(shown) {
    const joined = this.#sheet?.hero === undefined && shown.sheets[this.player - 1]?.hero;
    this.#shown = shown;
    if (!this.host.players().includes(this.player)) this.player = this.host.players()[0];
    if (this.#moved(shown.outing.level) || (joined && shown.level)) {
      this.#tab = "";
      this.#show(!shown.level || !this.#sheet?.hero);
    }
    if (this.#changed(shown.sheets, shown.bag, shown.book, this.player)) this.#draw();
  }

  get #sheet() {
    return this.#shown?.sheets[this.player - 1];
  }

  /** @param {number} player */
  toggle(player) {
    const closing = this.open && player === this.player && Boolean(this.#shown?.level);
    this.player = player;
    this.#show(!closing);
  }

  /** A button of a device: a direction moves the focus, and attack chooses. @param {string} button */
  command(button) {
    const buttons = [...this.element.querySelectorAll("button")];
    const from = buttons.find((one) => one === document.activeElement);
    const way = WAYS[button];
    if (!this.open) return;
    if (button === "back") return this.#show(!this.#shown?.level);
    if (!from) return this.focus();
    if (button === "attack") return from.click();
    const to = (from.role === "tab" && button === "drop" && this.#likeliest) || (way && neighbour(from, buttons, way));
    if (to?.role === "tab" && from.role !== "tab") return this.#find(`tab/${this.#tab}`)?.focus();
    to?.focus();
    if (to?.role === "tab") to.click();
  }

  get #likeliest() {
    const open = [...this.#page.querySelectorAll("button")].filter((button) => !button.ariaDisabled);
    return open.find((button) => button.classList.contains("first")) ?? open.at(0);
  }

  focus() {
    // In a fight the attack key may still be going, so it must not land on anything that acts.
    const likeliest = this.#shown?.level && this.#sheet?.hero ? undefined : this.#likeliest;
    (likeliest ?? this.#find(`tab/${this.#tab}`))?.focus({ preventScroll: true });
  }

  /** @param {boolean} open */
  #show(open) {
    this.open = open;
    this.element.hidden = !open;
    this.#draw();
    if (open) this.focus();
  }

  /** @param {string | undefined} key */
  #find(key) {
    return [...this.element.querySelectorAll("button")].find((button) => button.dataset.key === key);
  }

  /** @type {(key: string, choose: () => void, ...children: (Node | string | undefined)[]) => HTMLElement} */
  #button(key, choose, ...children) {
    const button = el("button", "", ...children);
    button.dataset.key = key;
    button.onclick = () => {
      choose();
      this.#draw();
    };
    return button;
  }

  #draw() {
    const [shown, sheet, focused] = [this.#shown, this.#sheet, document.activeElement];
    if (!this.open || !shown || !sheet) return;
    const had = focused instanceof HTMLElement && this.element.contains(focused) ? focused.dataset.key : undefined;
    const tabs = TABS.filter(({ action }) => !action || sheet.actions[action]);
    const current = tabs.find(({ id }) => id === this.#tab) ?? tabs[0];
    this.#tab = current.id;
    this.#head.replaceChildren(...this.#heading(shown));
    this.#tabs.replaceChildren(
      ...tabs.map(({ id, picture }) => {
        const turn = () => ([this.#tab, this.#page.scrollTop] = [id, 0]);
        const tab = this.#button(`tab/${id}`, turn, icon(picture), el("span", "", shown.words[id]));
        tab.classList.toggle("due", isDue(id, sheet));
        return Object.assign(tab, { role: "tab", ariaSelected: String(id === current.id), ariaLabel: shown.words[id] });
      }),
    );
    const content = current.page({
      shown,
      sheet,
      seats: this.host.players(),
      language: this.host.language(),
      place: this.#place,
      pickPlace: (place) => {
        this.#place = place;
        this.#draw();
      },
      act: (action, values) => this.send(action, values, this.player),
    });
    this.#page.replaceChildren(...content.flatMap((node) => node || []));
    if (had) (this.#find(had) ?? this.#find(`tab/${this.#tab}`))?.focus({ preventScroll: true });
  }

  /** A button for each of this page's players, and in a level one that closes. @param {Shown} shown */
  #heading({ sheets, book, words, level }) {
    const players = this.host.players();
    const own = sheets.filter(({ player }) => players.includes(player));
    const buttons = own.map(({ player, hero, career }) => {
      const name = book.figures.find(({ id }) => id === `hero/${hero}`)?.name;
      const about = el("small", "", career ? `${name} · ${words.level} ${career.level}` : words.join);
      const cap = keyCap(players.indexOf(player), "menu");
      const label = el("span", "", el("b", "", `${words.player} ${player}`), about);
      const button = this.#button(`player/${player}`, () => (this.player = player), label, cap && el("kbd", "", cap));
      button.style.setProperty("--own", playerColour(player));
      return Object.assign(button, { ariaPressed: String(player === this.player) });
    });
    const close = Object.assign(
      this.#button("close", () => this.#show(false), icon("close")),
      { ariaLabel: words.close },
    );
    return level ? [...buttons, close] : buttons;
  }
}

/** Whether a page has something new to do. @type {(tab: string, sheet: Sheet) => boolean} */
function isDue(tab, { actions }) {
  const action = { craft: actions.craft, talents: actions.learn }[tab];
  return Boolean(action?.parameters[0].choices?.some(({ lock }) => !lock));
}
