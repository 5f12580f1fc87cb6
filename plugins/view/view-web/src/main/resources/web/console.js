// The author's console, under a game that is being developed.

/** @import { Session } from "./session.js" */

import { h } from "/app/preact.js";
import { say } from "./store.js";

/** The last command, which the up arrow brings back. */
let last = "";

/** @param {{ session: Session }} props */
export function Console({ session }) {
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (event.key === "ArrowUp") input.value = last;
    if (event.key !== "Enter" || event.isComposing) return;
    last = input.value;
    input.value = "";
    session.send({ type: "command", line: last });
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
