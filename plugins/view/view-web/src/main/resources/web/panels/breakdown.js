// A number, itemised.

/** @import { Breakdown, Format, Term } from "../types.js" */

import { h } from "/app/preact.js";
import { number, say } from "../store.js";

/**
 * The parts of a whole number may have fractions, and would not seem to add up without them.
 * @param {Term} term
 * @param {Format} format
 */
function amountText({ operation, amount }, format) {
  if (operation === "multiply") return `×${number(amount, "decimal")}`;
  return number(amount, format === "percent" ? format : "decimal", operation === "add");
}

/**
 * @param {Term} term
 * @param {Format} format
 */
export function termText(term, format) {
  return `${term.label} ${amountText(term, format)}`;
}

/**
 * @param {Breakdown} breakdown
 * @param {Format} format
 */
export function breakdownTable({ lines, total }, format, totalLabel = say("total")) {
  /** @type {(label: string, amount: string) => import("/app/preact.js").VNode<any>} */
  const row = (label, amount) => h("tr", null, h("th", { scope: "row" }, label), h("td", null, amount));
  return h(
    "table",
    { class: "breakdown" },
    h(
      "tbody",
      null,
      lines.map((term) => row(term.label, amountText(term, format))),
    ),
    h("tfoot", null, row(totalLabel, number(total, format))),
  );
}
