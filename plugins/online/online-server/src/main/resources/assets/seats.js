// The rooms in which this visitor has a seat, on the home page.

/** @typedef {{ id: string, code: string, setting: string, player: number }} Seat */
import { Component, h } from "/app/preact.js";
import { ask, say, store } from "/app/store.js";
import { post } from "./forms.js";

/** @extends {Component<{}, { seats?: Seat[] }>} */
export class Seats extends Component {
  componentDidMount() {
    this.load();
  }

  async load() {
    this.setState({ seats: (await ask("rooms"))?.rooms });
  }

  /** @param {Seat} seat */
  row({ id, code, setting, player }) {
    const name = store.home.settings.find((each) => each.id === setting)?.name ?? setting;
    const leave = () => post(`games/${id}/room/leave`).then(() => this.load());
    return h(
      "li",
      { key: id },
      h(
        "div",
        null,
        h("strong", null, name),
        h("small", null, `${code.replace(/^..../, "$&-")} · ${say("player")} ${player}`),
      ),
      h("a", { class: "button primary", href: `#/game/${id}` }, say("continue")),
      h("button", { onClick: leave }, say("leave-room")),
    );
  }

  render() {
    const { seats = [] } = this.state;
    return seats.length
      ? h(
          "section",
          { class: "saves seats card" },
          h("header", null, h("h2", null, say("your-rooms"))),
          h(
            "ul",
            null,
            seats.map((seat) => this.row(seat)),
          ),
        )
      : null;
  }
}
