// A panel that its plugin draws. If that drawing fails, the plain form takes its place.
/** @import { VNode } from "/app/preact.js" */
/** @import { Cue, CustomPanel, Drawing, Host } from "../types.js" */
/** @import { Session } from "../session.js" */
import { Component, h } from "/app/preact.js";
import { channel, play } from "../sound.js";
import { store } from "../store.js";

/**
 * @param {Session} session
 * @returns {Host}
 */
function hostFor(session) {
  return {
    act: (action, values = {}, player) => session.act({ action, arguments: values, player }),
    tick: () => session.tick(),
    hold: (held) => session.hold(held),
    away: (away) => session.stepAway(away),
    asset: (path) => session.asset(path),
    language: () => store.home.language,
    players: () => session.parts?.players ?? [1],
    paused: () => Boolean(session.parts?.state.paused),
    play,
    channel,
  };
}

/** @extends {Component<{ panel: CustomPanel, session: Session, plain: () => VNode<any> }, { failed?: boolean }>} */
export class Custom extends Component {
  /** @type {{ current: HTMLDivElement | null }} */
  root = { current: null };
  /** @type {Drawing | undefined} */
  drawing;
  /** @type {unknown[]} */
  drawn = [];

  /** @param {Cue} cue */
  onCue = (cue) => this.attempt(() => this.drawing?.cue?.(cue));

  /** @param {() => unknown} work */
  async attempt(work) {
    try {
      if (!this.state.failed) await work();
    } catch (error) {
      console.error(error);
      this.release();
      this.setState({ failed: true });
    }
  }

  /** Gives the page back what the drawing had taken over. */
  release() {
    const { session } = this.props;
    session.cueListeners.delete(this.onCue);
    session.stepAway(false);
    if (this.drawing && session.drawings.delete(this.drawing)) session.hold(false);
  }

  componentDidMount() {
    const { panel, session } = this.props;
    this.attempt(async () => {
      const module = await session.module(panel.script);
      if (!this.root.current) return;
      /** @type {Drawing} */
      const drawing = module.default(this.root.current, hostFor(session));
      this.drawing = drawing;
      session.drawings.add(drawing);
      session.cueListeners.add(this.onCue);
      session.hold(false);
    });
  }

  componentDidUpdate() {
    const { data } = this.props.panel;
    const offered = this.props.session.parts?.["panel:actions"];
    if (this.drawing && (data !== this.drawn[0] || offered !== this.drawn[1])) {
      this.drawn = [data, offered];
      this.attempt(() => this.drawing?.update(data, offered?.kind === "actions" ? offered.actions : []));
    }
  }

  componentWillUnmount() {
    this.release();
    this.drawing?.close?.();
  }

  render() {
    return this.state.failed ? this.props.plain() : h("div", { class: "custom", ref: this.root });
  }
}
