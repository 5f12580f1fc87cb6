// Who steps a game that has no pace: the player, or the setting's bot.

/** @import { Session } from "./session.js" */

import { h } from "/app/preact.js";
import { say } from "./store.js";

/** @param {{ mode: string, session: Session }} props */
export function AutoPlay({ mode, session }) {
  return h(
    "div",
    { class: "auto", role: "group", "aria-label": say("auto") },
    ["off", "ticks", "all"].map((each) =>
      h(
        "button",
        {
          class: each === mode ? "primary" : "",
          "aria-pressed": each === mode,
          title: say(`auto-${each}-help`),
          onClick: () => session.send({ type: "auto", mode: each }),
        },
        say(`auto-${each}`),
      ),
    ),
  );
}
