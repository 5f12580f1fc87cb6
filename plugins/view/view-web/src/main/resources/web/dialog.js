// The open dialog. It covers the map but never the stats, since those are what a choice is weighed against.

/** @import { Choice, Prompt } from "./types.js" */
/** @import { Session } from "./session.js" */

import { Component, h } from "/app/preact.js";
import { icon } from "./chrome.js";
import { shield } from "./clicks.js";
import { termText } from "./panels/breakdown.js";
import { number, say } from "./store.js";

/** @param {string} text */
export function paragraphs(text) {
  return text.split(/\n{2,}/).map((paragraph) => h("p", null, paragraph));
}

/**
 * A locked choice can still be focused, so that its reason can be read out.
 * @param {Choice} choice
 * @param {() => void} pick
 * @param {number} [key] the digit that picks it
 */
export function choiceButton(choice, pick, key) {
  const { id, text, hint, lock, odds } = choice;
  return h(
    "button",
    {
      key: id,
      class: "choice",
      "data-choice": id,
      "aria-disabled": Boolean(lock),
      "aria-keyshortcuts": key,
      onClick: () => lock || pick(),
    },
    key && h("kbd", { "aria-hidden": "true" }, key),
    h(
      "span",
      { class: "words" },
      h("span", { class: "text" }, text),
      lock ? h("small", { class: "lock" }, icon("lock"), lock) : hint && h("small", null, hint),
      odds?.lines.length ? h("small", null, odds.lines.map((line) => termText(line, "percent")).join(" · ")) : null,
    ),
    odds &&
      h(
        "span",
        { class: "odds", title: say("chance") },
        h("span", { class: "unseen" }, say("chance")),
        number(odds.total, "percent"),
      ),
  );
}

/** @extends {Component<{ prompt: Prompt, session: Session }>} */
export class Dialog extends Component {
  /** @type {{ current: HTMLElement | null }} */
  root = { current: null };

  /** @param {KeyboardEvent} event */
  onKey = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select")) return;
    const buttons = [...(this.root.current?.querySelectorAll("button") ?? [])];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const at = buttons.findIndex((button) => button === target);
    if (step && this.root.current?.contains(target))
      buttons.at((at < 0 ? Math.min(0, step) : at + step) % buttons.length)?.focus();
    else if (event.repeat) return void (event.key === "Enter" && event.preventDefault());
    else if (/^[1-9]$/.test(event.key)) buttons[Number(event.key) - 1]?.click();
    else if (event.key === "Enter" && target === this.root.current && buttons.length === 1) buttons[0].click();
    else return;
    event.preventDefault();
  };

  componentDidMount() {
    addEventListener("keydown", this.onKey);
    shield();
    this.takeFocus();
  }

  /** @param {{ prompt: Prompt }} before */
  componentDidUpdate(before) {
    if (before.prompt.number !== this.props.prompt.number) shield();
    if (before.prompt.page !== this.props.prompt.page) this.takeFocus();
  }

  componentWillUnmount() {
    removeEventListener("keydown", this.onKey);
    shield();
    scrollTo(0, 0);
    // The board is still inert at this moment.
    queueMicrotask(() => {
      const board = document.querySelector(".board:not([inert])");
      /** @type {HTMLElement | null | undefined} */ (board?.querySelector(".next") ?? board)?.focus({
        preventScroll: true,
      });
    });
  }

  /** The page itself takes the focus, so that a key meant for the last page picks nothing on this one. */
  takeFocus() {
    this.root.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  render() {
    const { prompt, session } = this.props;
    /** @param {Choice} choice */
    const answer = (choice) => session.answer(prompt, choice.id);
    return h(
      "section",
      {
        key: prompt.page,
        ref: this.root,
        class: "dialog card",
        role: "dialog",
        tabIndex: -1,
        "data-page": prompt.page,
        "aria-labelledby": prompt.title ? "dialog-title" : "dialog-text",
        "aria-describedby": "dialog-text",
      },
      prompt.image && h("img", { class: "scene", alt: "", src: session.asset(prompt.image) }),
      prompt.title && h("h2", { id: "dialog-title" }, prompt.title),
      h("div", { id: "dialog-text", class: "prose" }, paragraphs(prompt.text)),
      h(
        "div",
        { class: "choices" },
        prompt.choices.map((choice, i) => choiceButton(choice, () => answer(choice), i < 9 ? i + 1 : undefined)),
      ),
    );
  }
}
