// The pages for where to go, as whom, and with which keys.

/** @import { Page } from "./card.js" */

import { portrait } from "../art/figures.js";
import { icon } from "../art/icons.js";
import { find } from "../book.js";
import { el } from "../dom.js";
import { PAD } from "../input/gamepads.js";
import { KEYS, keyCap } from "../input/keys.js";
import { card, choices, group } from "./card.js";

/** @type {Page} */
export function levels(context) {
  const { shown, sheet, act } = context;
  const cards = choices(sheet, "enter").map(({ id, text, hint, lock }) => {
    const cleared = shown.cleared.includes(id);
    const art = icon(cleared ? "tick" : "gate", cleared ? "#8dffb0" : "");
    const lines = [hint, cleared ? shown.words.cleared : undefined];
    const button = card({
      key: `enter/${id}`,
      art,
      title: text,
      lines,
      lock,
      choose: () => act("enter", { level: id }),
    });
    button.classList.toggle("first", !cleared && !lock);
    return button;
  });
  return [group(undefined, "rows large", cards), el("div", "reminder", ...keys(context))];
}

/** @type {Page} */
export function heroes({ shown, sheet, act }) {
  const cards = choices(sheet, "hero").map(({ id, text, hint, lock }) => {
    const figure = find(shown.book.figures, `hero/${id}`);
    const [art, chosen] = [figure && portrait(figure, true), id === sheet.hero];
    return card({
      key: `hero/${id}`,
      art,
      title: text,
      lines: [hint],
      lock,
      chosen,
      choose: () => act("hero", { hero: id }),
    });
  });
  const leavers = choices(sheet, "leave").map(({ id, text }) =>
    card({
      key: `leave/${id}`,
      art: icon("close"),
      title: sheet.actions.leave?.text,
      lines: [text],
      choose: () => act("leave", { player: id }),
    }),
  );
  return [group(sheet.actions.hero?.text, "rows large", cards), group(undefined, "grid", leavers)];
}

/** @type {Page} */
export function keys({ shown: { words }, seats }) {
  const skills = ["skill-1", "skill-2", "skill-3", "skill-4"];
  /** @type {Record<string, string[]>} */
  const rows = {
    run: ["left", "right"],
    walk: ["walk"],
    jump: ["jump"],
    drop: ["drop"],
    attack: ["attack"],
    skills,
    ultimate: ["ultimate"],
    menu: ["menu"],
  };
  /** @type {Record<string, string>} */
  const leaning = { left: "◀", right: "▶", drop: "▼" };
  /** @param {(string | undefined)[]} caps */
  const cell = (caps) => el("td", "", ...caps.map((cap) => cap && el("kbd", "", cap)));
  const heads = ["", ...KEYS.map((_, seat) => `${words.player} ${seats[seat] ?? seats[0]}`), words.gamepad];
  const lines = Object.entries(rows).map(([word, buttons]) =>
    el(
      "tr",
      "",
      el("th", "", words[word]),
      ...KEYS.map((_, seat) => cell(buttons.map((button) => keyCap(seat, button)))),
      cell(buttons.map((button) => leaning[button] ?? PAD[button]?.[1])),
    ),
  );
  return [
    el("table", "", el("tr", "", ...heads.map((head) => el("th", "", head))), ...lines),
    el("p", "", words["keys-help"]),
  ];
}

/** @type {Page} */
export function camp({ shown, sheet, act }) {
  const [title, lines] = [sheet.actions.retreat?.text, [shown.words["retreat-help"]]];
  return [
    group(undefined, "rows large", [
      card({ key: "retreat", art: icon("gate"), title, lines, choose: () => act("retreat", {}) }),
    ]),
  ];
}
