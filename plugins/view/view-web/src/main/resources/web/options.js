// The options of a new game, which are asked for only if its setting has any.
/** @import { GameOption } from "./types.js" */
import { h } from "/app/preact.js";
import { ask, openGame, say, store } from "./store.js";

/** @type {{ setting: string, seed: string, options: GameOption[] } | undefined} */
let asked;

/**
 * @param {string} setting
 * @param {string} seed
 */
export async function newGame(setting, seed) {
  const options = (await ask("options", { setting }))?.options;
  if (options?.length) {
    asked = { setting, seed, options };
    store.redraw();
  } else if (options) await openGame("games", {}, JSON.stringify({ setting, seed }));
}

/** @param {GameOption} option */
function field({ id, label, start, min, max, whole, choices }) {
  const control = choices.length
    ? h(
        "select",
        { name: id },
        choices.map(({ id, text }) => h("option", { value: id, defaultSelected: id === String(start) }, text)),
      )
    : typeof start === "boolean"
      ? h("input", { name: id, type: "checkbox", defaultChecked: start })
      : h("input", {
          name: id,
          type: "number",
          min,
          max,
          step: whole ? 1 : "any",
          required: true,
          defaultValue: String(start),
        });
  return h("label", { key: id }, h("span", null, label), control);
}

function close() {
  asked = undefined;
  store.redraw();
}

/** @param {HTMLDialogElement | null} box */
function show(box) {
  box?.showModal();
}

export function Options() {
  if (!asked) return null;
  const { setting, seed } = asked;
  /** @param {Event} event */
  const begin = (event) => {
    event.preventDefault();
    const controls = /** @type {HTMLFormElement} */ (event.target).querySelectorAll("[name]");
    const chosen = [.../** @type {NodeListOf<HTMLInputElement>} */ (controls)].map(({ name, type, checked, value }) => [
      name,
      type === "checkbox" ? checked : value,
    ]);
    close();
    openGame("games", {}, JSON.stringify({ setting, seed, options: Object.fromEntries(chosen) }));
  };
  return h(
    "dialog",
    {
      id: "options",
      class: "card",
      ref: show,
      "aria-label": say("new-game"),
      onClose: close,
      onKeyDown: (/** @type {Event} */ event) => event.stopPropagation(),
    },
    h("h2", null, say("new-game")),
    h(
      "form",
      { onSubmit: begin },
      asked.options.map(field),
      h(
        "div",
        { class: "buttons" },
        h("button", { class: "primary" }, say("begin")),
        h("button", { class: "plain", type: "button", onClick: close }, say("dismiss")),
      ),
    ),
  );
}
