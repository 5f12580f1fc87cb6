// The author's console, under a game that is being developed.

/** @import { Session } from "./session.js" */

import { h } from "/app/preact.js";
import { say } from "./store.js";

/** @param {{ session: Session }} props */
export function Console({ session }) {
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (event.key !== "Enter" || event.isComposing) return;
    session.send({ type: "command", line: input.value });
    input.select();
  };
  return h(
    "section",
    { class: "console", "aria-label": say("console") },
    h("pre", { role: "status" }, session.printed),
    h("input", {
      "aria-label": say("console"),
      placeholder: say("console-help"),
      autocapitalize: "none",
      spellcheck: false,
      onKeyDown,
    }),
  );
}
