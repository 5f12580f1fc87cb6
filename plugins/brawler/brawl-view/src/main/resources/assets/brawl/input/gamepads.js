// Gamepads with the standard layout. A browser only tells of them when asked, so this runs at each frame.

/** @import { Controls, Device } from "./controls.js" */

/** Each button's number, and what is written on it. @type {Record<string, [number, string]>} */
export const PAD = {
  jump: [0, "A"],
  attack: [2, "X"],
  "skill-1": [3, "Y"],
  "skill-2": [1, "B"],
  "skill-3": [4, "LB"],
  "skill-4": [5, "RB"],
  ultimate: [7, "RT"],
  menu: [9, "Start"],
};

/** How far a stick must lean to walk, and to run. */
const [WALK, RUN] = [0.25, 0.65];

/** @param {number} lean from -1 to 1 */
export const paceOf = (lean) => (Math.abs(lean) < WALK ? 0 : Math.sign(lean) * (Math.abs(lean) < RUN ? 1 : 2));

/** @type {Record<string, string | undefined>} */
const IN_MENU = { up: "jump", jump: "attack", "skill-2": "back" };

/** @param {Controls} controls */
export function gamepads(controls) {
  /** @type {{ device: Device, held: string[] }[]} */
  const known = [];

  return () => {
    const pads = (navigator.getGamepads?.() ?? []).flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
    // With fewer pads than heroes, the first heroes are left to the keyboard.
    const first = Math.max(0, controls.taken().length - pads.length);
    known.slice(pads.length).forEach(({ device }) => Object.assign(device, { pace: 0, attacking: false }));
    pads.forEach(({ axes: [x = 0, y = 0], buttons }, i) => {
      const state = (known[i] ??= { device: controls.device(i), held: [] });
      const { device } = state;
      const on = (/** @type {number} */ number) => Boolean(buttons[number]?.pressed);
      const lean = Number(on(15)) - Number(on(14)) || x;
      const ways = { left: lean < -RUN, right: lean > RUN, up: on(12) || y < -RUN, drop: on(13) || y > 0.8 };
      const held = [
        ...Object.keys(PAD).filter((name) => on(PAD[name][0])),
        ...Object.entries(ways).flatMap(([name, leaning]) => (leaning ? [name] : [])),
      ];
      Object.assign(device, { seat: first + i, pace: paceOf(lean), attacking: held.includes("attack") });
      for (const button of controls.shown ? held.filter((name) => !state.held.includes(name)) : []) {
        if (button === "menu") controls.toggleMenu(device);
        else if (controls.inMenu(device)) controls.menu.command(IN_MENU[button] ?? button);
        else controls.press(device, button);
      }
      state.held = held;
    });
  };
}
