// The installed settings, each with its picture.

/** @import { Mod } from "./types.js" */

import { coverOf } from "./link.js";
import { h } from "/app/preact.js";
import { Bar, icon } from "./chrome.js";
import { openSave, SaveList } from "./saves.js";
import { newGame } from "./options.js";
import { say, store, title } from "./store.js";

/** @param {{ setting: Mod }} props */
function Setting({ setting }) {
  const open = store.saves.find((save) => save.setting === setting.id && !save.over && !save.damage);
  /** @param {Event} event */
  const start = (event) => {
    event.preventDefault();
    newGame(setting.id, String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("seed") ?? ""));
  };
  return h(
    "article",
    { class: "setting card" },
    h("img", { class: "scene", alt: "", src: coverOf(setting.id, setting.image) }),
    h("h2", null, setting.name),
    h("p", null, setting.description),
    store.troubled.includes(setting.id) &&
      h("a", { class: "trouble", href: `#/mods/${setting.id}` }, icon("warning"), say("see-problems")),
    h(
      "form",
      { onSubmit: start },
      open && h("button", { class: "primary", type: "button", onClick: () => openSave(open) }, say("continue")),
      h("button", { type: "submit", class: open ? "" : "primary" }, say("new-game")),
      store.home.seeds &&
        h(
          "label",
          { title: say("seed-help") },
          say("seed"),
          h("input", {
            name: "seed",
            inputMode: "numeric",
            autocomplete: "off",
            placeholder: say("seed-any"),
            defaultValue: String(store.home.seed ?? ""),
          }),
        ),
    ),
  );
}

export function HomePage() {
  const { settings, problems, alone, mods } = store.home;
  return [
    h(
      Bar,
      { title: title() },
      mods &&
        h(
          "a",
          { class: "button plain", href: "#/mods" },
          (problems || store.troubled.length > 0) && icon("warning"),
          say("mods"),
        ),
      store.addOn?.bar(),
    ),
    h(
      "main",
      { class: alone ? "page alone" : "page" },
      !alone && h("p", { class: "tagline" }, say(settings.length ? "tagline" : "no-settings")),
      h(
        "div",
        { class: "settings" },
        settings.map((setting) => h(Setting, { key: setting.id, setting })),
      ),
      h(SaveList, null),
      store.addOn?.home(),
    ),
  ];
}
