// The lines of a conversation. Those that one speaker says in a row share a name and a portrait.
/** @import { Speech } from "./types.js" */
/** @import { Session } from "./session.js" */
import { h } from "/app/preact.js";
import { paragraphs } from "./prose.js";

/** @param {Speech[]} lines */
function turns(lines) {
  /** @type {Speech[][]} */
  const all = [];
  lines.forEach((line, i) => {
    const before = lines[i - 1]?.speaker;
    if (i === 0 || before?.name !== line.speaker?.name || before?.portrait !== line.speaker?.portrait) all.push([]);
    all[all.length - 1].push(line);
  });
  return all;
}

/**
 * @param {Speech[]} lines
 * @param {Session} session
 */
export function conversation(lines, session) {
  return turns(lines).map((turn) => {
    const { speaker } = turn[0];
    const said = turn.flatMap((line) => paragraphs(line.words));
    if (!speaker) return said;
    return h(
      "div",
      { class: "speech turn" },
      speaker.portrait && h("img", { class: "portrait", alt: "", src: session.asset(speaker.portrait) }),
      h("h3", { class: "speaker" }, speaker.name),
      h("div", { class: "prose" }, said),
    );
  });
}
