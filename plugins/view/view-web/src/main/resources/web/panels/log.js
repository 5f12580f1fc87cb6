// The log, newest first, so that what has just happened needs no scrolling.

/** @import { LogLine } from "../types.js" */

import { Component, h } from "/app/preact.js";
import { rich } from "../prose.js";
import { say } from "../store.js";

/** @extends {Component<{ lines: LogLine[] }>} */
export class Log extends Component {
  title = "";

  /** @param {{ lines: LogLine[] }} next */
  shouldComponentUpdate(next) {
    return next.lines !== this.props.lines || this.title !== say("log");
  }

  render() {
    this.title = say("log");
    const lines = this.props.lines.toReversed();
    const items = lines.map(({ number, stamp, text, tone }, i) =>
      h(
        "li",
        { key: number, class: tone },
        h("span", { class: `stamp ${stamp === lines[i - 1]?.stamp ? "repeated" : ""}` }, stamp),
        h("span", { class: "text" }, rich(text)),
      ),
    );
    return h(
      "section",
      { class: "log card" },
      h("h2", null, this.title),
      h(
        "div",
        { role: "log", tabIndex: 0, "aria-label": this.title },
        items.length ? h("ol", null, items) : h("p", null, say("log-empty")),
      ),
    );
  }
}
