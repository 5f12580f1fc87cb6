// Stats and values as tiles. Each shows its latest change, and a value shows its terms on hover or focus.

/** @import { Row } from "../types.js" */
/** @import { Session } from "../session.js" */

import { Component, h } from "/app/preact.js";
import { number, say } from "../store.js";
import { breakdownTable } from "./breakdown.js";

/** Changes this close together are shown as one. */
const TOGETHER_MS = 400;

const STEP = { whole: 1, decimal: 0.01, percent: 0.001, flag: 1 };

/** @extends {Component<{ row: Row, session: Session }>} */
class Tile extends Component {
  last = this.props.row.amount.total;
  change = 0;
  changedAt = 0;

  /** A stat that creeps up by fractions, such as a distance, would never stop flashing, so it does not start. */
  noteChange() {
    const { amount, format } = this.props.row;
    const shown = (/** @type {number} */ n) => Math.round(n / STEP[format]) * STEP[format];
    const creeps = format === "whole" && !amount.lines.length && !Number.isInteger(amount.total - this.last);
    const change = shown(amount.total) - shown(this.last);
    this.last = amount.total;
    if (change && !creeps && format !== "flag") {
      const together = performance.now() - this.changedAt < TOGETHER_MS && change * this.change > 0;
      this.change = change + (together ? this.change : 0);
      this.changedAt = performance.now();
    }
  }

  render() {
    this.noteChange();
    const { id, label, icon, format, amount, limit } = this.props.row;
    const itemised = amount.lines.length > 0 || Boolean(limit?.lines.length);
    const share = limit ? amount.total / (limit.total || Number.MIN_VALUE) : 0;
    const tone = limit ? "" : this.change > 0 ? "good" : "bad";
    return h(
      "li",
      {
        class: `tile card ${limit && limit.total > 100 ? "wide" : ""} ${share > 1 ? "excess" : ""}`,
        "data-stat": id,
        tabIndex: itemised ? 0 : undefined,
        "aria-describedby": itemised ? `terms-${id}` : undefined,
        onKeyDown: (/** @type {KeyboardEvent} */ event) =>
          event.key === "Escape" && /** @type {HTMLElement} */ (event.currentTarget).blur(),
      },
      icon && h("span", { class: "symbol", style: { maskImage: `url("${this.props.session.asset(icon)}")` } }),
      h("span", { class: "label" }, label),
      h(
        "b",
        { class: "amount" },
        number(amount.total, format),
        limit && h("small", null, ` / ${number(limit.total, format)}`),
      ),
      this.change !== 0 &&
        h(
          "span",
          { key: this.changedAt, class: `change ${tone}`, "aria-hidden": "true" },
          number(this.change, format, true),
        ),
      limit &&
        h("span", { class: "gauge" }, h("span", { style: { width: `${100 * Math.max(0, Math.min(1, share))}%` } })),
      itemised &&
        h(
          "div",
          { id: `terms-${id}`, class: "terms card", role: "tooltip" },
          breakdownTable(amount, format, label),
          limit && breakdownTable(limit, format, say("limit")),
        ),
    );
  }
}

/** @param {{ rows: Row[], session: Session }} props */
export function Stats({ rows, session }) {
  const shown = rows.filter((row) => row.format !== "flag" || row.amount.total);
  return h(
    "ul",
    { class: "stats", "aria-label": say("stats") },
    shown.map((row) => h(Tile, { key: row.id, row, session })),
  );
}
