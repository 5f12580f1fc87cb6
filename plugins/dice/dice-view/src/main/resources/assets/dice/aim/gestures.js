// The pointer and the keys on the table: a drag throws or nudges, and a tap picks a die or a place.

/** @import { Stage } from "../scene/stage.js" */
/** @import { Draft } from "./draft.js" */

/** In pixels. A shorter drag is a tap, and one that comes back this near to its start is called off. */
const SHORTEST = 14;

/** @type {Record<string, [string, number] | undefined>} */
const STEPS = {
  ArrowLeft: ["direction", 2],
  ArrowRight: ["direction", -2],
  ArrowUp: ["power", 0.02],
  ArrowDown: ["power", -0.02],
  KeyA: ["start", -0.05],
  KeyD: ["start", 0.05],
  KeyW: ["pitch", 5],
  KeyS: ["pitch", -5],
};

/** How far an arrow turns from the way that the seat faces, when it moves a pour. */
const BEARINGS = new Map(Object.entries({ ArrowUp: 0, ArrowLeft: 90, ArrowDown: 180, ArrowRight: 270 }));

/**
 * @param {HTMLElement} table
 * @param {Stage} stage
 * @param {Draft} draft
 */
export function listen(table, stage, draft) {
  /** @type {{ from: PointerEvent, values: Record<string, number>, left: boolean } | undefined} */
  let drag;
  const facing = () => draft.view?.seats[draft.view.own].facing ?? 0;
  const rolls = () => draft.ranges.some(({ name }) => name === "power");

  /** @param {PointerEvent} to */
  const lengthTo = (to) => (drag ? Math.hypot(to.x - drag.from.x, to.y - drag.from.y) : 0);

  /** @param {boolean} undo */
  function release(undo) {
    if (drag && undo) draft.set(drag.values);
    drag = undefined;
    stage.freeze(false);
  }

  /** @param {PointerEvent} to */
  function steer(to) {
    if (drag?.from.pointerId !== to.pointerId) return;
    const at = stage.ground(to);
    if (draft.kind === "pour") return draft.set({ x: Math.round(at.x), y: Math.round(at.y) });
    if (!rolls()) return;
    if (lengthTo(to) < SHORTEST) return draft.set(drag.values);
    drag.left = true;
    const way = at.sub(stage.ground(drag.from));
    const turn = (Math.atan2(way.y, way.x) * 180) / Math.PI - facing();
    // No throw goes backwards, so a pull towards the seat is taken as drawing a catapult.
    const circle = draft.kind === "throw" ? 180 : 360;
    const full = 0.55 * Math.min(table.clientWidth, table.clientHeight);
    draft.set({ direction: Math.round(turn - circle * Math.round(turn / circle)), power: lengthTo(to) / full });
  }

  table.addEventListener("pointerdown", (event) => {
    if (!draft.action || event.button || !event.isPrimary) return;
    table.setPointerCapture(event.pointerId);
    drag = { from: event, values: { ...draft.values }, left: false };
    stage.freeze(true);
    steer(event);
  });
  table.addEventListener("pointermove", steer);
  table.addEventListener("pointercancel", () => release(true));
  table.addEventListener("pointerup", (event) => {
    if (drag?.from.pointerId !== event.pointerId) return;
    steer(event);
    const die = stage.dieNear(event);
    if (rolls() && lengthTo(event) >= SHORTEST) draft.play();
    else if (!drag.left && die >= 0) draft.pick(die);
    release(false);
  });

  table.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, bearing] = [STEPS[event.code], BEARINGS.get(event.code)];
    if (event.key === "Escape") release(true);
    else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) draft.play();
    } else if (!draft.action) return;
    else if (event.code === "KeyQ" || event.code === "KeyE") draft.cycle(event.code === "KeyE" ? 1 : -1);
    else if (step && rolls()) draft.set({ [step[0]]: draft.values[step[0]] + step[1] });
    else if (bearing !== undefined && draft.kind === "pour") {
      const angle = ((facing() + bearing) * Math.PI) / 180;
      draft.set({ x: draft.values.x + 10 * Math.cos(angle), y: draft.values.y + 10 * Math.sin(angle) });
    } else if (bearing !== undefined) draft.cycle(bearing % 270 ? -1 : 1);
    else return;
    event.preventDefault();
  });
}
