// Two sets of keys on one keyboard. They go by place, so the layout and the language do not matter.

/** @import { Controls } from "./controls.js" */

/** @type {Record<string, string[]>[]} */
export const KEYS = [
  {
    left: ["KeyA"],
    right: ["KeyD"],
    walk: ["ShiftLeft"],
    jump: ["KeyW", "Space"],
    drop: ["KeyS"],
    attack: ["KeyF"],
    "skill-1": ["Digit1"],
    "skill-2": ["Digit2"],
    "skill-3": ["Digit3"],
    "skill-4": ["Digit4"],
    ultimate: ["KeyR"],
    menu: ["KeyE"],
  },
  {
    left: ["ArrowLeft"],
    right: ["ArrowRight"],
    walk: ["ShiftRight"],
    jump: ["ArrowUp"],
    drop: ["ArrowDown"],
    attack: ["KeyJ", "Numpad0"],
    "skill-1": ["KeyK", "Numpad1"],
    "skill-2": ["KeyL", "Numpad2"],
    "skill-3": ["KeyU", "Numpad3"],
    "skill-4": ["KeyI", "Numpad4"],
    ultimate: ["KeyO", "Numpad5"],
    menu: ["KeyM"],
  },
];

/** @type {Record<string, string | undefined>} */
const CAPS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", ShiftLeft: "⇧", ShiftRight: "⇧" };

/**
 * What is written on the first key for a button.
 * @type {(seat: number, button: string) => string | undefined}
 */
export function keyCap(seat, button) {
  const code = KEYS[seat]?.[button]?.[0];
  return code && (CAPS[code] ?? code.replace(/^(Key|Digit)/, ""));
}

/** @type {(controls: Controls, signal: AbortSignal) => void} */
export function listenToKeys(controls, signal) {
  const sets = KEYS.map((keys, seat) => ({ keys, device: controls.device(seat) }));
  /** @type {Set<string>} */
  const held = new Set();

  function hold() {
    for (const { keys, device } of sets) {
      // Of two directions, the one pressed last counts.
      const way = [...held].findLast((code) => keys.left.includes(code) || keys.right.includes(code));
      device.pace = way ? (keys.left.includes(way) ? -1 : 1) * (held.has(keys.walk[0]) ? 1 : 2) : 0;
      device.attacking = keys.attack.some((code) => held.has(code));
    }
    controls.sync();
  }

  /** @param {KeyboardEvent} event */
  function down(event) {
    const { code, repeat, target } = event;
    const typing = target instanceof Element && target.closest("input, select, textarea, dialog");
    if (!controls.shown || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (code === "Escape" && !repeat) controls.menu.command("back");
    for (const { keys, device } of sets) {
      const button = Object.keys(keys).find((name) => keys[name].includes(code));
      // In the menu, Space presses the button that has the focus.
      if (!button || (code === "Space" && controls.inMenu(device))) continue;
      event.preventDefault();
      if (repeat) return;
      if (button === "menu") return controls.toggleMenu(device);
      if (controls.inMenu(device)) return controls.menu.command(button);
      held.add(code);
      controls.press(device, button);
      hold();
    }
  }

  /** @param {Event} event */
  function release(event) {
    if (event instanceof KeyboardEvent) held.delete(event.code);
    else held.clear();
    hold();
  }

  addEventListener("keydown", down, { signal, capture: true });
  addEventListener("keyup", release, { signal, capture: true });
  addEventListener("blur", release, { signal });
}
