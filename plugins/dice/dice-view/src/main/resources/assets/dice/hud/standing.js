// This round's rule and the next, whose move it is, and each seat in the order of moves with its score and cards.

/** @import { Seat, View } from "../types.js" */

import { el, face, icon, tint, write } from "./dom.js";

/** @param {View} view */
function rules({ rounds, round, words }) {
  const [now, next] = [rounds[round - 1], rounds[round]];
  const faces = (/** @type {number[]} */ pips) => el("span", "faces", ...pips.map((count) => face(count)));
  const moved = now?.zone && next?.zone && (now.zone.x !== next.zone.x || now.zone.y !== next.zone.y);
  return [
    el("h2", "", now?.name ?? words.opening),
    el("p", "now", ...(now ? [el("span", "what", words.counts), faces(now.pips)] : [words.unscored])),
    el("p", "then", ...(next ? [words.next, faces(next.pips), moved ? el("em", "", words.moved) : ""] : [words.final])),
  ];
}

/**
 * @param {View} view
 * @param {Seat} seat
 */
function cards({ words }, { hand }) {
  const names = hand.map((kind) => words[`move.${kind}`]).join(", ");
  const label = `${words.cards}: ${names || 0}`;
  return Object.assign(el("span", "cards", ...hand.map(icon)), { role: "img", ariaLabel: label, title: label });
}

/**
 * @param {View} view
 * @param {number} turn
 */
function row(view, turn) {
  const { words, order } = view;
  const seat = view.seats[order[turn]];
  const last = view.round > 0 && turn === order.length - 1;
  const item = el(
    "li",
    turn < view.turn ? "done" : "",
    el("b", "name", order[turn] === view.own ? `(${words.you}) ${seat.name}` : seat.name),
    el("span", "extras", cards(view, seat), last ? el("em", "last", words.last) : ""),
    el("span", seat.live ? "live earning" : "live", el("small", "", words.live), `+${seat.live}`),
    el("span", "total", el("small", "", words.total), String(seat.total)),
  );
  item.ariaCurrent = String(turn === view.turn);
  return tint(item, seat.colour);
}

export function standing() {
  const rule = el("div", "rule");
  const mover = Object.assign(el("p", "mover"), { role: "status" });
  const list = el("ol", "order");
  return {
    element: el("div", "standing", el("div", "round", rule, mover), list),
    /**
     * @param {View} view
     * @param {string} phase
     */
    update(view, phase) {
      const { words, order, turn } = view;
      const seat = view.seats[order[turn]];
      const yours = order[turn] === view.own && view.actions.some((action) => action.id === "throw");
      const last = view.round > 0 && turn === order.length - 1 ? ` · ${words.last.replaceAll(" ", "\u00a0")}` : "";
      const between = view.over ? words.podium : ["payout", "last"].includes(phase) && words.payout;
      write(mover, between || (yours ? words["your-move"] : seat.toMove) + last);
      tint(mover, between ? "#f3c55b" : seat.colour);
      rule.hidden = list.hidden = view.over;
      rule.replaceChildren(...rules(view));
      list.ariaLabel = words.order;
      list.replaceChildren(...order.map((_, place) => row(view, place)));
    },
  };
}
