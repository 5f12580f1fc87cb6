// On a phone the log is out of sight, so what came of the last move, and the newest line, stay at the foot of the screen.
/** @import { LogLine } from "../types.js" */
import { h } from "/app/preact.js";
import { rich } from "../prose.js";

/** Good or bad news stands in for the newest line until so many have followed it. The result stays three times as long. */
const LINGERS = 4;

/**
 * @param {LogLine[]} log
 * @param {number | undefined} result the number of the first line that can tell of the player's last move
 */
export function latest(log, result) {
  const since = result ? log.filter(({ number }) => number >= result) : log.slice(-1);
  const newest =
    since
      .slice(1)
      .slice(-LINGERS)
      .findLast(({ tone }) => tone !== "neutral") ?? since.at(-1);
  const shown = since.filter((line, i) => line === newest || (i === 0 && since.length <= 3 * LINGERS));
  return (
    shown.length > 0 &&
    h(
      "div",
      { class: "latest card", "aria-hidden": "true" },
      shown.map(({ number, tone, text }) => h("p", { key: number, class: tone }, rich(text))),
    )
  );
}
