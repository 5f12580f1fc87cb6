// What the setting asks of the player. It stands over a first game until the first move, and can be looked up after.
/** @import { Session } from "./session.js" */
import { h } from "/app/preact.js";
import { icon } from "./chrome.js";
import { say, store } from "./store.js";

/** @param {string} goal */
const lines = (goal) =>
  h(
    "ol",
    null,
    goal.split("\n").map((line) => h("li", null, line)),
  );

/** @param {Session} session */
export function goalBanner(session) {
  const { goal, setting } = session.parts?.about ?? {};
  const key = `goal:${setting}`;
  if (goal && session.result) localStorage.setItem(key, "read");
  if (!goal || localStorage.getItem(key)) return null;
  const dismiss = () => {
    localStorage.setItem(key, "read");
    store.redraw();
  };
  return h(
    "section",
    { class: "goal", "aria-label": say("goal") },
    lines(goal),
    h("button", { class: "plain", "aria-label": say("goal-read"), onClick: dismiss }, icon("close")),
  );
}

/** @param {string} goal */
export function goalPanel(goal) {
  return h("details", { class: "panel card", "data-panel": "(goal)" }, h("summary", null, say("goal")), lines(goal));
}
