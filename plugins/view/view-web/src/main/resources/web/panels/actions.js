// What the player can do now: a button, a row of buttons for one choice, or a form for anything more.

/** @import { Action, Parameter } from "../types.js" */
/** @import { Session } from "../session.js" */

import { h } from "/app/preact.js";
import { choiceButton } from "../dialog.js";
import { say } from "../store.js";

/** @param {Parameter} parameter */
function field({ name, label, choices, min, max, whole }) {
  const control = choices
    ? h(
        "select",
        { name },
        choices.map(({ id, text, lock }) =>
          h("option", { value: id, disabled: Boolean(lock) }, lock ? `${text} (${lock})` : text),
        ),
      )
    : h("input", {
        name,
        type: "number",
        min,
        max,
        step: whole ? 1 : "any",
        required: true,
        defaultValue: String(min),
      });
  return h("label", { key: name }, label, control);
}

/**
 * @param {Action} action
 * @param {Session} session
 */
function actionView({ id, text, lock, parameters }, session) {
  if (lock || parameters.length === 0) {
    return choiceButton({ id, text, lock }, () => session.act({ action: id, arguments: {} }));
  }
  const [{ name, choices }] = parameters;
  if (choices && parameters.length === 1) {
    const buttons = choices.map((choice) =>
      choiceButton(choice, () => session.act({ action: id, arguments: { [name]: choice.id } })),
    );
    return h("fieldset", { key: id }, h("legend", null, text), h("div", { class: "options" }, buttons));
  }
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const values = parameters.map(({ name, choices }) => [name, (choices ? String : Number)(typed.get(name))]);
    session.act({ action: id, arguments: Object.fromEntries(values) });
  };
  const controls = h("div", { class: "fields" }, parameters.map(field), h("button", { class: "primary" }, say("go")));
  return h("form", { key: id, onSubmit: submit }, h("fieldset", null, h("legend", null, text), controls));
}

/** @param {{ actions: Action[], session: Session }} props */
export function Actions({ actions, session }) {
  return h(
    "section",
    { class: "actions", "aria-label": say("actions") },
    actions.map((action) => actionView(action, session)),
  );
}
