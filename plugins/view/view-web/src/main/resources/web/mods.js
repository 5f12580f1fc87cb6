// What plays in a setting, what does not and why, and every problem.

/** @import { Mod, Problem } from "./types.js" */

import { Component, h } from "/app/preact.js";
import { Bar } from "./chrome.js";
import { Manager } from "./manager.js";
import { ask, loadHome, say, store } from "./store.js";

/** @param {Problem} problem */
export function problemView(problem) {
  const place = [problem.file, problem.line, problem.column].filter(Boolean).join(":");
  return h(
    "div",
    { class: `problem ${problem.severity}` },
    h(
      "p",
      null,
      h("strong", null, say(problem.severity)),
      " ",
      h("code", null, [problem.mod, place].filter(Boolean).join(", ")),
    ),
    h("p", { lang: "en" }, problem.message),
    problem.excerpt && h("pre", { tabIndex: 0 }, problem.excerpt),
  );
}

/** @param {Mod} mod */
function modView(mod) {
  return h(
    "li",
    { title: mod.file },
    h("strong", null, mod.name),
    h("code", null, mod.name === mod.id ? "" : `${mod.id} `, mod.version),
    h("span", { lang: mod.reason && "en" }, mod.reason ?? mod.description),
  );
}

/** @extends {Component<{ setting: string }, { found?: { mods: Mod[], problems: Problem[] } }>} */
export class ModsPage extends Component {
  get setting() {
    return this.props.setting || store.home.settings[0]?.id;
  }

  componentDidMount() {
    this.load();
  }

  async load() {
    this.setState({ found: await ask("mods", this.setting ? { setting: this.setting } : {}) });
  }

  render() {
    const { found } = this.state;
    const tabs = store.home.settings.map(({ id, name }) =>
      h("a", { class: "button", href: `#/mods/${id}`, "aria-current": id === this.setting && "page" }, name),
    );
    const groups = ["rejected", "active", "inactive"].map((status) => {
      const mods = found?.mods.filter((mod) => mod.status === status) ?? [];
      return (
        mods.length > 0 && h("section", { class: "card" }, h("h2", null, say(status)), h("ul", null, mods.map(modView)))
      );
    });
    const problems =
      found && (found.problems.length ? found.problems.map(problemView) : h("p", null, say("no-problems")));
    return [
      h(Bar, { title: say("mods") }, h("a", { class: "button plain", href: "#/" }, say("games"))),
      h(
        "main",
        { class: "page mods" },
        store.home.manages && h(Manager, { changed: () => loadHome().then(() => this.load()) }),
        h("nav", { "aria-label": say("mods-for") }, tabs),
        h("section", { class: "card" }, h("h2", null, say("problems")), problems ?? h("p", null, say("loading"))),
        groups,
      ),
    ];
  }
}
