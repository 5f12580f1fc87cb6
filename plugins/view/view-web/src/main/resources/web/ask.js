// The form in which the player types the word or the number that a choice asks for.
/** @import { Ask, PageChoice } from "./types.js" */
import { h } from "/app/preact.js";
import { rich } from "./prose.js";
import { number, say } from "./store.js";

/** @param {HTMLInputElement | null} input */
function focus(input) {
  input?.focus();
  input?.select();
}

/** @param {{ choice: PageChoice, ask: Ask, send(typed: string): void, back(): void }} props */
export function AskForm({ choice, ask: { range, suggestions }, send, back }) {
  const kind = range
    ? { type: "number", min: range.min, max: range.max, step: range.whole ? 1 : "any" }
    : { type: "text", maxLength: 200, autocomplete: "off" };
  const { min = 0, max = 0 } = range ?? {};
  const amounts = range?.whole && max > min ? [...new Set([Math.ceil((min + max) / 2), max])] : [];
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const typed = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("answer"));
    send(range ? Number(typed).toLocaleString("en", { useGrouping: false, maximumFractionDigits: 20 }) : typed);
  };
  return h(
    "form",
    {
      class: "ask",
      onSubmit: submit,
      onKeyDown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && back(),
    },
    h(
      "label",
      { for: "answer" },
      rich(choice.text),
      range && h("small", null, ` ${number(range.min, "decimal")} – ${number(range.max, "decimal")}`),
    ),
    choice.hint && h("small", { class: "hint" }, rich(choice.hint)),
    h("input", {
      ...kind,
      id: "answer",
      name: "answer",
      required: true,
      ref: focus,
      defaultValue: String(range?.min ?? suggestions[0] ?? ""),
    }),
    h("button", { class: "primary" }, say("go")),
    h(
      "div",
      { class: "buttons" },
      amounts.map((amount) =>
        h(
          "button",
          { type: "button", onClick: () => send(String(amount)) },
          amount === max ? say("ask-most", { most: number(max, "whole") }) : number(amount, "whole"),
        ),
      ),
      suggestions.map((word) => h("button", { type: "button", onClick: () => send(word) }, word)),
      h("button", { type: "button", class: "plain", onClick: back }, say("ask-back")),
    ),
  );
}
