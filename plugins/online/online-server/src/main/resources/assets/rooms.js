// Opening a room from within a game, and joining one by its code.

/** @typedef {{ code?: string, player: number, players: number[] }} Room */
import { Component, h } from "/app/preact.js";
import { Bar } from "/app/chrome.js";
import { ask, openGame, say, store } from "/app/store.js";
import { field, form, post } from "./forms.js";

const PEOPLE =
  "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM1 21a8 7.500 0 0 1 16 0zM17.500 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM19 21a10 10 0 0 0-3-7.300 6 6.500 0 0 1 7.500 7.300z";

/** @param {{ code: string }} props */
export function JoinForm({ code }) {
  /** @param {Record<string, string>} fields */
  const join = (fields) =>
    openGame("rooms/join", {}, JSON.stringify({ code: fields.code, player: Number(fields.player) || undefined }));
  const players = ["", "2", "3", "4"].map((value) => h("option", { value }, value || say("any-player")));
  return h(
    "section",
    { class: "online card" },
    h("h2", null, say("join-room")),
    form(
      join,
      field("code", { name: "code", defaultValue: code, autocomplete: "off", autocapitalize: "characters" }),
      h("label", null, say("player"), h("select", { name: "player" }, players)),
      h("button", { class: code && "primary" }, say("join")),
    ),
  );
}

/** @param {{ code: string }} props */
export function JoinPage({ code }) {
  return [h(Bar, { title: say("together") }), h("main", { class: "page narrow" }, h(JoinForm, { code }))];
}

/** @extends {Component<{ id: string }, { room?: Room }>} */
export class RoomButton extends Component {
  /** @type {{ current: HTMLDialogElement | null }} */
  box = { current: null };
  heard = "";

  /** @param {Promise<Room | undefined>} asked */
  async show(asked) {
    const room = await asked;
    if (room) this.setState({ room }, () => this.box.current?.showModal());
  }

  /** Whoever comes or goes is announced, so a new notice is the time to count again. */
  componentDidUpdate() {
    const news = store.notice !== this.heard && store.notice;
    this.heard = store.notice;
    if (news && this.box.current?.open)
      ask(`games/${this.props.id}/room`).then((room) => room && this.setState({ room }));
  }

  async leave() {
    await post(`games/${this.props.id}/room/leave`);
    this.box.current?.close();
    if (this.props.id.startsWith("room-")) location.hash = "#/";
  }

  /** @param {Room} room */
  details({ code, player, players }) {
    if (!code) return h("p", null, say("together-help"));
    return [
      h("p", { class: "code" }, code.replace(/^..../, "$&-")),
      h("p", null, say("room-help", { player: String(player), players: players.join(", ") })),
      h("input", { readOnly: true, "aria-label": say("link"), value: `${location.origin}/#/join/${code}` }),
    ];
  }

  render() {
    const { room } = this.state;
    const path = `games/${this.props.id}/room`;
    // Keys typed in the box are not for the game behind it.
    const onKeyDown = (/** @type {Event} */ event) => event.stopPropagation();
    return [
      h(
        "button",
        { class: "plain", "aria-label": say("together"), title: say("together"), onClick: () => this.show(ask(path)) },
        h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: PEOPLE })),
      ),
      room &&
        h(
          "dialog",
          { ref: this.box, class: "room card", "aria-label": say("together"), onKeyDown },
          h("h2", null, say("together")),
          this.details(room),
          h(
            "div",
            { class: "buttons" },
            room.code
              ? h("button", { onClick: () => this.leave() }, say(room.player === 1 ? "close-room" : "leave-room"))
              : h("button", { class: "primary", onClick: () => this.show(post(path)) }, say("open-room")),
            h("button", { class: "plain", onClick: () => this.box.current?.close() }, say("dismiss")),
          ),
        ),
    ];
  }
}
