// The player's own mods: installing a zip, and removing, disabling and ordering.
/** @import { Managed } from "./types.js" */
import { Component, h } from "/app/preact.js";
import { icon } from "./chrome.js";
import { ask, notify, say } from "./store.js";

/**
 * @param {FileList | null | undefined} files
 * @param {(asked: Promise<any>) => Promise<unknown>} follow
 */
export async function install(files, follow) {
  for (const file of [...(files ?? [])]) {
    if (await follow(ask("manager/install", { name: file.name }, file))) notify(say("installed", { file: file.name }));
  }
}

/** @extends {Component<{ changed: () => void }, { mods?: Managed[] }>} */
export class Manager extends Component {
  async componentDidMount() {
    this.setState({ mods: (await ask("manager"))?.mods });
  }

  /** @param {Promise<{ mods: Managed[] } | undefined>} asked */
  async follow(asked) {
    const listed = await asked;
    this.setState({ mods: listed?.mods ?? this.state.mods });
    if (listed) this.props.changed();
    return listed;
  }

  /** @param {object} change */
  change(change) {
    this.follow(ask("manager", {}, JSON.stringify(change)));
  }

  /** @param {FileList | null | undefined} files */
  async install(files) {
    await install(files, (asked) => this.follow(asked));
  }

  /**
   * Says first what would go with it.
   * @param {"remove" | "disable"} verb
   * @param {string} id
   */
  async takeAway(verb, id) {
    /** @type {{ mods: string[], saves: { setting: string, name: string, auto: boolean }[] } | undefined} */
    const impact = await ask("manager/impact", { id });
    const saves = impact?.saves.map(({ setting, name, auto }) => `${auto ? say("autosave") : name} (${setting})`) ?? [];
    const lines = [
      impact?.mods.length && say("goes-with", { mods: impact.mods.join(", ") }),
      saves.length && say("saves-use", { saves: saves.join(", ") }),
    ].filter(Boolean);
    const plain = verb === "disable" && !lines.length;
    if (impact && (plain || confirm([say(`${verb}-sure`, { mod: id }), ...lines].join("\n\n"))))
      this.change({ [verb]: id });
    else this.forceUpdate();
  }

  /**
   * @param {Managed} entry
   * @param {string[]} order
   */
  row({ mod, addOn, enabled, removable }, order) {
    const { id, name, version } = mod;
    const at = order.indexOf(id);
    /** @type {(label: string, sign: string, to: number) => import("/app/preact.js").ComponentChild} */
    const move = (label, sign, to) =>
      h(
        "button",
        {
          class: "plain",
          "aria-label": `${say(label)}: ${name}`,
          title: say(label),
          disabled: to < 0 || to >= order.length,
          onClick: () => this.change({ order: order.toSpliced(at, 1).toSpliced(to, 0, id) }),
        },
        sign,
      );
    return h(
      "li",
      { key: id, "data-mod": id },
      h(
        "label",
        null,
        h("input", {
          type: "checkbox",
          checked: enabled,
          disabled: enabled && !addOn,
          onChange: () => (enabled ? this.takeAway("disable", id) : this.change({ enable: id })),
        }),
        h("strong", null, name),
        h("code", null, version),
      ),
      addOn && [move("earlier", "↑", at - 1), move("later", "↓", at + 1)],
      h(
        "button",
        {
          class: "plain",
          "aria-label": `${say("remove")}: ${name}`,
          title: say("remove"),
          disabled: !removable,
          onClick: () => this.takeAway("remove", id),
        },
        icon("close"),
      ),
    );
  }

  render() {
    const mods = this.state.mods?.filter(({ addOn, enabled, removable }) => addOn || removable || !enabled) ?? [];
    const order = mods.filter(({ addOn }) => addOn).map(({ mod }) => mod.id);
    /** @param {DragEvent} event */
    const onDrop = (event) => {
      event.preventDefault();
      this.install(event.dataTransfer?.files);
    };
    /** @param {Event} event */
    const onChange = async (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      await this.install(input.files);
      input.value = "";
    };
    return h(
      "section",
      { class: "manager card", onDrop, onDragOver: (/** @type {Event} */ event) => event.preventDefault() },
      h("h2", null, say("your-mods")),
      mods.length > 0 &&
        h(
          "ol",
          null,
          mods.map((entry) => this.row(entry, order)),
        ),
      h(
        "label",
        { class: "drop" },
        say("drop-zip"),
        h("input", { class: "unseen", type: "file", accept: ".zip", multiple: true, onChange }),
      ),
    );
  }
}
