// Words with their emphasis. They only ever become text nodes.
/** @import { Rich } from "./types.js" */
import { h } from "/app/preact.js";

/** @param {Rich} text */
export function rich(text) {
  if (typeof text === "string") return text;
  return text.map(({ words, bold, italic }) => {
    const slanted = italic ? h("em", null, words) : words;
    return bold ? h("strong", null, slanted) : slanted;
  });
}

/** @param {Rich} text */
export function paragraphs(text) {
  /** @type {Exclude<Rich, string>[]} */
  const all = [[]];
  for (const span of typeof text === "string" ? [{ words: text, bold: false, italic: false }] : text) {
    span.words.split(/\n{2,}/).forEach((words, i) => {
      if (i > 0) all.push([]);
      all[all.length - 1].push({ ...span, words });
    });
  }
  return all.map((spans) => h("p", null, rich(spans)));
}
