/**
 * @typedef {{ id: number, author: string, written: number, words: string, removable: boolean }} Note
 * @typedef {{ notes: Note[], older?: number }} Notes
 */
import { Component, h } from "/app/preact.js";
import { icon } from "/app/chrome.js";
import { ask, say, store } from "/app/store.js";
import { account } from "./account.js";
import { field, form, post } from "./forms.js";

/** @extends {Component<{}, { page?: Notes, turned?: boolean }>} */
export class Guestbook extends Component {
  componentDidMount() {
    this.show(ask("guestbook"));
  }

  /** @param {Promise<Notes | undefined>} asked */
  async show(asked, turned = false) {
    const page = await asked;
    if (page) this.setState({ page, turned });
    return page;
  }

  /** @param {Note} note */
  note({ id, author, written, words, removable }) {
    const when = new Date(written).toLocaleString(store.home.language, { dateStyle: "medium", timeStyle: "short" });
    const remove = () => confirm(say("remove-note-sure")) && this.show(post("guestbook/remove", { id }));
    return h(
      "li",
      { key: id },
      h("div", null, h("span", { dir: "auto" }, words), h("small", null, h("bdi", null, author), ` · ${when}`)),
      removable &&
        h(
          "button",
          { class: "plain", "aria-label": say("delete"), title: say("delete"), onClick: remove },
          icon("close"),
        ),
    );
  }

  render() {
    const { page, turned } = this.state;
    return h(
      "section",
      { class: "online guestbook card" },
      h("h2", null, say("guestbook")),
      account.name
        ? form(
            (fields) => this.show(post("guestbook", fields)),
            field("note", { name: "words", maxLength: 280, autocomplete: "off" }),
            h("button", null, say("sign")),
          )
        : h("div", { class: "buttons" }, h("a", { class: "button", href: "#/account" }, say("log-in-to-sign"))),
      page?.notes.length
        ? h(
            "ul",
            null,
            page.notes.map((note) => this.note(note)),
          )
        : h("p", null, say(page ? "no-notes" : "loading")),
      (turned || page?.older) &&
        h(
          "div",
          { class: "buttons" },
          turned && h("button", { onClick: () => this.show(ask("guestbook")) }, say("newest")),
          page?.older &&
            h(
              "button",
              { onClick: () => this.show(ask("guestbook", { before: String(page.older) }), true) },
              say("older"),
            ),
        ),
    );
  }
}
