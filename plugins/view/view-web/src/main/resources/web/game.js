// A game in play: where each panel goes, the pace, and the keys that work everywhere.

/** @import { Panel, State } from "./types.js" */

import { coverOf } from "./link.js";
import { Component, h } from "/app/preact.js";
import { AutoPlay } from "./auto.js";
import { Bar, icon } from "./chrome.js";
import { Console } from "./console.js";
import { Dialog } from "./dialog.js";
import { Ending, Fault, isOfEnding } from "./ending.js";
import { goalBanner, goalPanel } from "./goal.js";
import { latest } from "./panels/latest.js";
import { Log } from "./panels/log.js";
import { panelView } from "./panels/panel.js";

import { SaveButton } from "./saves.js";
import { Session } from "./session.js";
import { MuteButton, VolumeButton } from "./sound.js";
import { number, say, store, title } from "./store.js";

const SPEEDS = [0.5, 1, 2, 4, 8];

/** The kinds that want the large part of the screen. The others go beside it. */
const STAGED = ["map", "custom"];

/**
 * Whether a panel is a module that runs without being seen.
 * @param {Panel} panel
 */
const isOffstage = (panel) => panel.kind === "custom" && "offstage" in panel.data && panel.data.offstage === true;

/** @extends {Component<{ id: string }>} */
export class GamePage extends Component {
  session = new Session(this.props.id, () => this.forceUpdate());

  /** @param {KeyboardEvent} event */
  onKey = (event) => {
    const parts = this.session.parts;
    const target = /** @type {HTMLElement} */ (event.target);
    if (
      !parts ||
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      target.closest("input, select")
    )
      return;
    const { paused, speed, status } = parts.state;
    const space = event.key === " " && !target.closest("button, a, summary");
    const faster = { "+": 1, "=": 1, "-": -1 }[event.key];
    if (parts.about.leads && parts.about.paced && (space || event.code === "KeyP")) this.pace(!paused, speed);
    else if (parts.about.leads && parts.about.paced && faster)
      this.pace(paused, SPEEDS[SPEEDS.indexOf(speed) + faster] ?? speed);
    else if (space && !parts.about.paced && status === "running") this.session.send({ type: "tick" });
    else return;
    event.preventDefault();
  };

  componentDidMount() {
    addEventListener("keydown", this.onKey);
  }

  componentDidUpdate() {
    this.session.followLanguage();
  }

  componentWillUnmount() {
    removeEventListener("keydown", this.onKey);
    this.session.close();
  }

  /**
   * @param {boolean} paused
   * @param {number} speed
   */
  pace(paused, speed) {
    // Taken as read at once, so that a second press builds on the first.
    Object.assign(this.session.parts?.state ?? {}, { paused, speed });
    this.session.send({ type: "pace", paused, speed });
  }

  /** @param {State} state */
  paceControls({ paused, speed }) {
    const label = say(paused ? "resume" : "pause");
    const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    const times = `${number(speed, "decimal")}×`;
    return h(
      "div",
      { class: "pace", role: "group", "aria-label": say("pace") },
      h(
        "button",
        {
          class: paused ? "primary" : "",
          "aria-label": label,
          title: `${label} (P)`,
          onClick: () => this.pace(!paused, speed),
        },
        icon(paused ? "play" : "pause"),
      ),
      h(
        "button",
        {
          "aria-label": `${say("speed")} ${times}`,
          title: `${say("speed")} (+ −)`,
          onClick: () => this.pace(paused, next),
        },
        times,
      ),
    );
  }

  render() {
    const session = this.session;
    if (!session.parts) {
      const waiting = say(session.online ? "loading" : "offline");
      return [h(Bar, { title: title() }), h("main", { class: "page" }, h("p", { class: "tagline" }, waiting))];
    }
    const parts = session.parts;
    const { about, state, prompt } = parts;
    const { log, parts: before = parts } = session.held ?? session;
    const offstage = parts.order.filter((id) => isOffstage(parts[`panel:${id}`]));
    const staged = parts.order.filter((id) => !offstage.includes(id) && STAGED.includes(parts[`panel:${id}`].kind));
    const beside = before.order.filter(
      (id) => !["actions", ...staged, ...offstage].includes(id) && !isOfEnding(id) && !session.isTaken("panels", id),
    );
    const drawings = [...session.drawings];
    /** @param {string} id */
    const view = (id) => panelView((beside.includes(id) ? before : parts)[`panel:${id}`], session, id);
    const status = session.held && !state.fault ? "running" : state.status;
    const over = status === "over";
    const front = state.fault
      ? h(Fault, { fault: state.fault, session })
      : over
        ? h(Ending, { session })
        : status === "waiting" && prompt && h(Dialog, { prompt, session });
    const cover = coverOf(about.setting, about.image);
    const banner = !over && goalBanner(session);
    const byHand = !about.paced && !drawings.some((drawing) => drawing.ticks);
    const next = byHand && state.status === "running";
    const wide = drawings.some((drawing) => drawing.wide);
    return [
      about.theme && h("link", { rel: "stylesheet", href: session.asset("theme.css") }),
      h(
        Bar,
        { title: about.name },
        about.problems &&
          store.home.mods &&
          h(
            "a",
            {
              class: "button plain",
              href: `#/mods/${about.setting}`,
              "aria-label": say("see-problems"),
              title: say("see-problems"),
            },
            icon("warning"),
          ),
        store.home.seeds && h("span", { class: "seed", title: say("seed-help") }, `${say("seed")} ${about.seed}`),
        about.leads && about.paced && !over && this.paceControls(state),
        drawings.some((drawing) => drawing.volumes)
          ? h(VolumeButton, null)
          : drawings.some((drawing) => drawing.sounds) && h(MuteButton, null),
        store.addOn?.game(session.id),
        about.leads && h(SaveButton, { session }),
      ),
      h("p", { class: "offline", role: "status" }, !session.online && say("offline")),
      banner,
      h(
        "main",
        {
          class: `game ${status} ${staged.length ? "staged" : "told"} ${wide ? "wide" : ""}`,
          "data-inputs": state.inputs,
        },
        h(
          "div",
          { class: "side" },
          about.leads && byHand && !over && !about.clocked && h(AutoPlay, { mode: state.auto, session }),
          beside.map(view),
          about.goal && !banner && goalPanel(about.goal),
        ),
        h(
          "div",
          { class: "stage" },
          h(
            "div",
            { class: "board", inert: Boolean(front), tabIndex: -1 },
            staged.length ? staged.map(view) : h("img", { class: "scene card", alt: "", src: cover }),
            state.paused && !front && h("p", { class: "paused" }, say("paused")),

            next && h("button", { class: "primary next", onClick: () => session.send({ type: "tick" }) }, say("next")),
            view("actions"),
          ),
          front && h("div", { class: "front" }, front),
        ),
        !over && !wide && latest(log, session.result),
        h(Log, { lines: log }),
      ),
      offstage.length > 0 && h("div", { hidden: true }, offstage.map(view)),
      about.developing && h(Console, { session }),
    ];
  }
}
