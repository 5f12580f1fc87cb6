// The connection to one game, and the latest of all that it has sent.

/** @import { About, Act, Cue, Drawing, LogLine, Panel, Point, Prompt, Series, Socket, State } from "./types.js" */

import { assetPath, link } from "./link.js";
import { loadHome, notify, say, store } from "./store.js";

const NO_SUCH_GAME = 4404;
const CLOCK_MS = 4500;
const LONGEST_WAIT_MS = 16_000;

/**
 * A copy with one thing replaced, which shares all the rest.
 * @param {any} old
 * @param {any[]} edit The names and indexes that lead to it, and then the new value.
 * @returns {any}
 */
function edited(old, [step, ...rest]) {
  if (!rest.length) return step;
  const inner = edited(old[step], rest);
  return Array.isArray(old) ? old.map((item, i) => (i === step ? inner : item)) : { ...old, [step]: inner };
}

/**
 * Adds the parts that have changed. A drawing's data comes member by member, and is put together again here.
 * @param {any} old
 * @param {{ parts: Record<string, any>, edits: any[][] }} frame
 */
function merge(old, frame) {
  const changed = { ...frame.parts };
  for (const [name, ...edit] of frame.edits) changed[name] = edited(changed[name] ?? old[name], edit);
  const parts = { ...old, ...changed };
  for (const id of parts.order) {
    const panel = parts[`panel:${id}`];
    /** @type {string[]} */
    const members = panel.members ?? [];
    const key = (/** @type {string} */ name) => `data:${id}:${name}`;
    if (members.length && (`panel:${id}` in changed || members.some((name) => key(name) in changed)))
      parts[`panel:${id}`] = { ...panel, data: Object.fromEntries(members.map((name) => [name, parts[key(name)]])) };
  }
  return parts;
}

export class Session {
  /** @type {{ about: About, state: State, prompt: Prompt | false, order: string[], players: number[], trail: Point[], journey: Series[] }
   *   & Record<`panel:${string}`, Panel> | undefined} */
  parts;
  /** @type {LogLine[]} */
  log = [];
  /** @type {Set<(cue: Cue) => void>} */
  cueListeners = new Set();
  /** @type {Set<Drawing>} */
  drawings = new Set();
  /**
   * While a drawing is still showing what has happened, the log and the panels as they stood before that.
   * @type {{ log: LogLine[], parts: Session["parts"] } | undefined} */
  held;
  #clockSent = 0;
  /** @type {number | undefined} The number of the first line of the log that can tell of the player's last move. */
  result;
  #away = false;
  /** What the author's console last said. */
  printed = "";
  online = true;
  gone = false;
  #reloads = 0;
  /** The number of the prompt whose answer is on its way. */
  #answered = 0;
  /** While the game does not open, each try waits longer than the last. */
  #retry = { at: 0, wait: 0 };
  /**
   * Hears what came of a named save: nothing if it is done, and otherwise why not.
   * @type {((trouble?: string) => void) | undefined}
   */
  #saving;

  id;
  #changed;
  /** @type {Socket | undefined} */
  #socket;
  #language = "";
  #stop = new AbortController();

  /**
   * @param {string} id
   * @param {() => void} changed
   */
  constructor(id, changed) {
    this.id = id;
    this.#changed = changed;
    this.#connect();
    const beat = setInterval(() => this.#beat(), 1000);
    document.addEventListener("visibilitychange", () => this.#beat(), { signal: this.#stop.signal });
    this.#stop.signal.addEventListener("abort", () => clearInterval(beat));
  }

  close() {
    this.#stop.abort();
    this.#socket?.close();
  }

  /** Asks for everything again if the player has switched language. */
  followLanguage() {
    if (this.#language !== store.home.language && this.#socket?.readyState === WebSocket.OPEN) {
      this.#language = store.home.language;
      this.send({ type: "language", code: this.#language });
    }
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * @param {Prompt} prompt
   * @param {string} choice
   */
  answer({ number, page, speaker, lines }, choice) {
    if (this.#answered === number) return;
    this.#answered = number;
    // What has just been read goes into the log first, if somebody said it.
    this.#expect(lines?.some((line) => line.speaker) ? lines.length : Number(Boolean(speaker)));
    notify("");
    this.send({ type: "answer", prompt: number, page, choice });
  }

  /**
   * @param {string} name
   * @returns {Promise<string | undefined>} Why it is not saved, if it is not.
   */
  save(name) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve(say("not-saved"));
    this.send({ type: "save", name, replace: false });
    return new Promise((resolve) => (this.#saving = resolve));
  }

  /** @param {Act} act */
  act(act) {
    if (store.notice) notify("");
    this.#expect(0);
    this.send({ ...act, type: "act" });
  }

  tick() {
    const { ticks = 0, inputs = 0 } = this.parts?.state ?? {};
    this.send({ type: "tick", after: ticks + inputs });
  }

  /** @param {boolean} held */
  hold(held) {
    this.held = held ? (this.held ?? { log: this.log, parts: this.parts }) : undefined;
    this.#changed();
  }

  /**
   * Whether a drawing has taken over an action or a panel from the page.
   * @param {"actions" | "panels"} kind
   * @param {string} id
   */
  isTaken(kind, id) {
    return [...this.drawings].some((drawing) => drawing[kind]?.includes(id));
  }

  /** @param {number} skipped */
  #expect(skipped) {
    this.result = (this.log.at(-1)?.number ?? 0) + 1 + skipped;
  }

  /** @param {boolean} away whether the player is in a menu, so that no time passes on their account */
  stepAway(away) {
    if (away === this.#away) return;
    this.#away = away;
    this.#beat();
  }

  #sendClock() {
    const now = new Date();
    if (
      this.parts?.about.clocked &&
      this.parts.about.leads &&
      !document.hidden &&
      Math.abs(now.getTime() - this.#clockSent) >= CLOCK_MS
    ) {
      this.#clockSent = now.getTime();
      this.send({ type: "clock", seconds: Math.floor(now.getTime() / 1000), zone: -now.getTimezoneOffset() });
    }
  }

  /** @param {string} path */
  asset(path) {
    return link.address(this.#pathOf(path));
  }

  /** @param {string} path */
  module(path) {
    return link.module(this.#pathOf(path));
  }

  /** @param {string} path */
  #pathOf(path) {
    return assetPath(this.parts?.about.setting, path) + (this.#reloads ? `?${this.#reloads}` : "");
  }

  #beat() {
    if (this.#socket?.readyState === WebSocket.CLOSED && !this.gone && performance.now() >= this.#retry.at)
      this.#connect();
    this.send({ type: "here", visible: !document.hidden && !this.#away && !document.querySelector("dialog[open]") });
    this.#sendClock();
  }

  #connect() {
    this.#language = store.home.language;

    const path = `/games/${encodeURIComponent(this.id)}/socket?lang=${this.#language}`;
    this.#socket = link.socket(path);
    const options = { signal: this.#stop.signal };
    this.#socket.addEventListener("open", () => this.#beat(), options);
    this.#socket.addEventListener("message", (event) => this.#receive(JSON.parse(event.data)), options);
    this.#socket.addEventListener("close", (event) => this.#lose(event.code === NO_SUCH_GAME), options);
  }

  /** @param {boolean} gone */
  #lose(gone) {
    this.online = false;
    this.gone = gone;
    this.#answered = 0;
    this.#saving?.(say("not-saved"));
    if (gone) {
      history.replaceState(null, "", "#/");
      notify(say("gone"));
      loadHome();
    }
    this.#changed();
  }

  /**
   * @param {{ type: "refused", reason: string }
   *   | { type: "notice", lines: string[] }
   *   | { type: "console", words: string } | { type: "saved", words: string }
   *   | { type: "confirm", question: string, message: object }
   *   | { type: "frame", whole: boolean, parts: any, edits: any[][], log: LogLine[], kept: number, cues: Cue[] }} message
   */
  #receive(message) {
    if (message.type === "refused") {
      const wait = this.online && this.parts ? 0 : Math.min(LONGEST_WAIT_MS, 2 * this.#retry.wait || 1000);
      this.#retry = { at: performance.now() + wait, wait };
      this.#answered = 0;
      this.#saving?.(message.reason);
      return notify(message.reason);
    }
    if (message.type === "saved") {
      this.#saving?.();
      return notify(message.words);
    }
    if (message.type === "notice") return notify(message.lines.join("\n"));
    if (message.type === "confirm") return confirm(message.question) && this.send(message.message);
    if (message.type === "console") {
      this.printed = message.words;
      return this.#changed();
    }
    this.online = true;
    if (message.whole || "prompt" in message.parts) this.#answered = 0;
    if (message.whole && this.parts?.about.developing) this.#reloads++;
    // Cues come first, so that a drawing can hold back whatever tells of them.
    message.cues.forEach((cue) => this.cueListeners.forEach((listener) => listener(cue)));
    this.parts = merge(message.whole ? {} : this.parts, message);
    if (message.whole || message.log.length) {
      this.log = [...(message.whole ? [] : this.log), ...message.log].slice(-message.kept);
    }
    if (message.whole) this.#sendClock();
    this.#changed();
  }
}
