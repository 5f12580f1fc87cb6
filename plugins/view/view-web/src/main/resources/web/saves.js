// Saved games: the list on the home page, and the window in a game that saves and exports.

/** @import { Save } from "./types.js" */
/** @import { Session } from "./session.js" */

import { h } from "/app/preact.js";
import { icon } from "./chrome.js";
import { ask, openGame, say, store } from "./store.js";

/** @param {Save} save */
export function openSave({ setting, name, auto }) {
  return openGame("saves/open", {}, JSON.stringify({ setting, name, auto }));
}

/** @param {Save} save */
async function remove({ setting, name, auto }) {
  if (confirm(say("delete-sure"))) {
    store.saves = (await ask("saves/delete", {}, JSON.stringify({ setting, name, auto })))?.saves ?? store.saves;
    store.redraw();
  }
}

/** @param {Event} event */
function importSave(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.files?.[0];
  if (file) openGame("saves/import", { name: file.name }, file).then(() => (input.value = ""));
}

function importLine() {
  const line = prompt(say("paste-line"));
  if (line?.trim()) openGame("saves/import-line", {}, line);
}

/** @param {Session} session */
async function exportLine(session) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("save-line"));
  field.value = (await ask(`games/${session.id}/line`))?.line ?? "";
  field.hidden = false;
  field.select();
}

/** @param {Save} save */ function saveView(save) {
  const game = store.home.settings.find(({ id }) => id === save.setting)?.name;
  const when = new Date(save.saved).toLocaleString(store.home.language, { dateStyle: "medium", timeStyle: "short" });
  const name = save.auto ? say("autosave") : save.name;
  return h(
    "li",
    { key: [save.setting, save.auto, save.name].join() },
    h(
      "div",
      null,
      h("strong", null, name),
      h("small", null, [game, save.stamp, when].filter(Boolean).join(" · ")),
      save.damage && h("small", { class: "damage", lang: "en" }, save.damage),
    ),
    (!save.damage || save.backup) &&
      h("button", { onClick: () => openSave(save) }, say(save.damage ? "load-backup" : "load")),
    h(
      "button",
      { class: "plain", "aria-label": `${say("delete")}: ${name}`, title: say("delete"), onClick: () => remove(save) },
      icon("close"),
    ),
  );
}

export function SaveList() {
  return h(
    "section",
    { class: "saves card" },
    h(
      "header",
      null,
      h("h2", null, say("saves")),
      h("button", { onClick: importLine }, say("import-line")),
      h(
        "label",
        { class: "button" },
        say("import"),
        h("input", { class: "unseen", type: "file", onChange: importSave }),
      ),
    ),
    store.saves.length ? h("ul", null, store.saves.map(saveView)) : h("p", null, say("no-saves")),
  );
}

/**
 * A link that downloads the game as it stands, or its replay.
 * @param {Session} session
 * @param {"save" | "replay"} kind
 */
export function exportLink(session, kind) {
  const { setting, seed } = session.parts?.about ?? {};
  const link = {
    class: "button",
    href: `/api/games/${session.id}/${kind}`,
    download: `${setting}-${seed}-${kind}.json`,
  };
  return h("a", link, say(`export-${kind}`));
}

/** @param {{ session: Session }} props */
export function SaveButton({ session }) {
  const box = () => /** @type {HTMLDialogElement} */ (document.getElementById("save-box"));
  /** @param {Event} event */
  const save = (event) => {
    event.preventDefault();
    const name = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
    session.send({ type: "save", name, replace: false });
    box().close();
  };
  return [
    h(
      "button",
      { class: "plain", "aria-label": say("save"), title: say("save"), onClick: () => box().showModal() },
      icon("save"),
    ),
    h(
      "dialog",
      // Keys typed in here are not for the game behind it.
      {
        id: "save-box",
        class: "card",
        "aria-labelledby": "save-title",
        onClose: () => document.getElementById("save-line")?.toggleAttribute("hidden", true),
        onKeyDown: (/** @type {Event} */ e) => e.stopPropagation(),
      },
      h("h2", { id: "save-title" }, say("save")),
      h("p", null, say("save-help")),
      h(
        "form",
        { class: "buttons", onSubmit: save },
        h("input", {
          name: "name",
          required: true,
          maxLength: 40,
          autocomplete: "off",
          "aria-label": say("save-name"),
          placeholder: say("save-name"),
        }),
        h("button", { class: "primary" }, say("save")),
      ),
      h(
        "div",
        { class: "buttons" },
        exportLink(session, "save"),
        h("button", { onClick: () => exportLine(session) }, say("export-line")),
        exportLink(session, "replay"),
        h("button", { class: "plain", onClick: () => box().close() }, say("dismiss")),
      ),
      h("input", { id: "save-line", hidden: true, readOnly: true, "aria-label": say("export-line") }),
    ),
  ];
}
