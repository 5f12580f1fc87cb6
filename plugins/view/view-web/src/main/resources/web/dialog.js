// The open dialog. It covers the map but never the stats, since those are what a choice is weighed against.

/** @import { PageChoice, Prompt } from "./types.js" */
/** @import { Session } from "./session.js" */

import { Component, h } from "/app/preact.js";
import { AskForm } from "./ask.js";
import { icon } from "./chrome.js";
import { shield } from "./clicks.js";
import { conversation } from "./conversation.js";
import { termText } from "./panels/breakdown.js";
import { paragraphs, rich } from "./prose.js";
import { number, say } from "./store.js";

/**
 * A locked choice can still be focused, so that its reason can be read out.
 * @param {PageChoice} choice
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
      h("span", { class: "text" }, rich(text)),
      lock ? h("small", { class: "lock" }, icon("lock"), lock) : hint && h("small", null, rich(hint)),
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

  /** The choice whose answer is being typed, and the number of its prompt. */
  asking = { id: "", number: 0 };

  /** @param {KeyboardEvent} event */
  onKey = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select, form")) return;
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
    const { prompt } = this.props;
    const answered = before.prompt.number !== prompt.number;
    if (answered) shield();
    // A conversation goes on under one page's id, but each part of it is read from the top.
    const talking = [before.prompt, prompt].some(({ speaker, lines }) => speaker || lines);
    if (before.prompt.page !== prompt.page || (answered && (talking || before.prompt.number === this.asking.number)))
      this.takeFocus();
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

  /** @param {string} id */
  ask(id) {
    this.asking = { id, number: this.props.prompt.number };
    shield();
    this.forceUpdate(() => id || this.takeFocus());
  }

  /** The page itself takes the focus, so that a key meant for the last page picks nothing on this one. */
  takeFocus() {
    this.root.current?.focus({ preventScroll: true });
    for (const around of [".front", ".stage"]) this.root.current?.closest(around)?.scrollTo(0, 0);
    // Where tiles fill a small screen, it starts at the page. Before the first move it starts at the goal.
    const top = scrollY + (this.root.current?.getBoundingClientRect().top ?? 0);
    scrollTo(0, this.props.session.result && top > innerHeight / 2 ? top - 8 : 0);
  }

  render() {
    const { prompt, session } = this.props;
    /** @param {PageChoice} choice */
    const answer = (choice) => (choice.ask ? this.ask(choice.id) : session.answer(prompt, choice.id));
    const asked = prompt.choices.find(({ id }) => id === this.asking.id && prompt.number === this.asking.number);
    const { speaker, lines } = prompt;
    const words = h(
      "div",
      { id: "dialog-text", class: "prose" },
      lines ? conversation(lines, session) : paragraphs(prompt.text),
    );
    const titled = prompt.title && prompt.title !== speaker?.name;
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
      titled && h("h2", { id: "dialog-title" }, prompt.title),
      speaker
        ? h(
            "div",
            { class: "speech" },
            speaker.portrait && h("img", { class: "portrait", alt: "", src: session.asset(speaker.portrait) }),
            h("h3", { id: titled ? undefined : "dialog-title", class: "speaker" }, speaker.name),
            words,
          )
        : words,
      asked?.ask
        ? h(AskForm, {
            choice: asked,
            ask: asked.ask,
            send: (typed) => session.answer(prompt, `${asked.id}\n${typed}`),
            back: () => this.ask(""),
          })
        : h(
            "div",
            { class: "choices" },
            prompt.choices.map((choice, i) => choiceButton(choice, () => answer(choice), i < 9 ? i + 1 : undefined)),
          ),
    );
  }
}
