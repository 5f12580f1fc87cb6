// Saved games: the list on the home page, and the window in a game that saves and exports.

/** @import { Aside, Save } from "./types.js" */
/** @import { Session } from "./session.js" */

import { link } from "./link.js";
import { h } from "/app/preact.js";
import { icon } from "./chrome.js";
import { ask, notify, openGame, say, showSaves, store } from "./store.js";

/** @param {Save} save */
export function openSave({ setting, name, auto }) {
  return openGame("saves/open", {}, JSON.stringify({ setting, name, auto }));
}

/** @param {Save} save */
async function remove({ setting, name, auto }) {
  if (confirm(say("delete-sure"))) {
    showSaves(await ask("saves/delete", {}, JSON.stringify({ setting, name, auto })));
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
  document.getElementById("copy-line")?.replaceChildren(say("copy"));
  field.parentElement?.toggleAttribute("hidden", false);
  field.select();
}

/** @param {Event} event */
async function copyLine(event) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("save-line"));
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  field.select();
  // A page from a file, in a frame or without HTTPS may have no clipboard but that of its selection.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  if (copied || document.execCommand("copy")) button.textContent = say("copied");
}

/** @param {Save} save */ function saveView(save) {
  const [game, when] = origin(save);
  const name = save.auto ? say("autosave") : save.name;
  return h(
    "li",
    { key: [save.setting, save.auto, save.name].join() },
    h(
      "div",
      null,
      h("strong", null, name),
      h(
        "small",
        null,
        [
          !store.home.alone && game,
          store.home.seeds && save.seed !== undefined && `${say("seed")} ${save.seed}`,
          save.stamp,
          when,
        ]
          .filter(Boolean)
          .join(" · "),
      ),
      save.damage && h("small", { class: "damage" }, save.damage),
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

/** @param {Save | Aside} file */
function origin({ setting, saved }) {
  return [
    store.home.settings.find(({ id }) => id === setting)?.name,
    new Date(saved).toLocaleString(store.home.language, { dateStyle: "medium", timeStyle: "short" }),
  ];
}

/** @param {Aside} copy */
function asideView(copy) {
  /** @param {boolean} merge */
  const settle = async (merge) => {
    const listed = await ask("saves/profile", {}, JSON.stringify({ file: copy.file, merge }));
    if (listed && merge) notify(say("merged"));
    showSaves(listed);
  };
  return h(
    "li",
    { key: copy.file },
    h("div", null, h("strong", null, say("profile-aside")), h("small", null, origin(copy).join(" · "))),
    h("button", { onClick: () => settle(true) }, say("merge")),
    h(
      "button",
      {
        class: "plain",
        "aria-label": say("delete"),
        title: say("delete"),
        onClick: () => confirm(say("delete-sure")) && settle(false),
      },
      icon("close"),
    ),
  );
}

export function SaveList() {
  const rows = [...store.profiles.map(asideView), ...store.saves.map(saveView)];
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
    rows.length ? h("ul", null, rows) : h("p", null, say("no-saves")),
  );
}

/**
 * A link that downloads the game as it stands, or its replay.
 * @param {Session} session
 * @param {"save" | "replay"} kind
 */
export function exportLink(session, kind) {
  const { setting, seed } = session.parts?.about ?? {};
  const href = `/api/games/${session.id}/${kind}`;
  const download = `${setting}-${seed}-${kind}.json`;
  /** @param {Event} event */
  const onClick = async (event) => {
    event.preventDefault();
    const response = await link.fetch(href).catch(() => undefined);
    if (!response?.ok) return notify(response ? (await response.json()).error : say("unreachable"));
    const file = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href: file, download }).click();
    setTimeout(() => URL.revokeObjectURL(file), 60_000);
  };
  return h("a", { class: "button", href, download, onClick }, say(`export-${kind}`));
}

/** @param {{ session: Session }} props */
export function SaveButton({ session }) {
  const box = () => /** @type {HTMLDialogElement} */ (document.getElementById("save-box"));
  /** @param {Event} event */
  const save = async (event) => {
    event.preventDefault();
    const trouble = await session.save(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")));
    /** @type {HTMLElement} */ (box().querySelector(".damage")).textContent = trouble ?? "";
    if (!trouble) box().close();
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
        onClose: () => document.getElementById("save-line")?.parentElement?.toggleAttribute("hidden", true),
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
      h("p", { class: "damage", role: "status" }),
      h(
        "div",
        { class: "buttons" },
        exportLink(session, "save"),
        h("button", { onClick: () => exportLine(session) }, say("export-line")),
        exportLink(session, "replay"),
        h("button", { class: "plain", onClick: () => box().close() }, say("dismiss")),
      ),
      h(
        "div",
        { class: "buttons", hidden: true },
        h("input", { id: "save-line", readOnly: true, "aria-label": say("export-line") }),
        h("button", { id: "copy-line", onClick: copyLine }, say("copy")),
      ),
    ),
  ];
}
