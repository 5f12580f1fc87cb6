// The touch pad's stick. Sideways it walks and then runs, up it jumps, and down it drops through a ledge.

/** @import { Controls, Device } from "./controls.js" */

import { el } from "../dom.js";
import { clamp } from "../maths.js";
import { paceOf } from "./gamepads.js";

const FLICK = 0.75;

/** @type {(controls: Controls, device: Device) => HTMLElement} */
export function stick(controls, device) {
  const knob = el("i");
  const element = el("div", "stick", knob);
  let flicked = "";

  /** @type {(x: number, y: number) => void} */
  function lean(x, y) {
    const flick = y < -FLICK ? "jump" : y > FLICK ? "drop" : "";
    if (flick && flick !== flicked) controls.press(device, flick);
    flicked = flick;
    knob.style.translate = `${60 * x}% ${60 * y}%`;
    device.pace = paceOf(x);
    controls.sync();
  }

  /** @param {PointerEvent} event */
  function follow({ pointerId, clientX, clientY }) {
    if (!element.hasPointerCapture(pointerId)) return;
    const { x, y, width } = element.getBoundingClientRect();
    const [across, down] = [clientX - x, clientY - y].map((far) => clamp((far - width / 2) / (0.4 * width), -1, 1));
    lean(across, down);
  }

  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    follow(event);
  };
  element.onpointermove = follow;
  element.onpointerup = element.onpointercancel = () => lean(0, 0);
  return element;
}
