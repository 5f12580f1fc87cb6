// What a shared server adds to the page: the account, rooms and the guestbook.

import { h } from "/app/preact.js";
import { say } from "/app/store.js";
import { account, AccountPage, loadAccount } from "./account.js";
import { Guestbook } from "./guestbook.js";
import { post } from "./forms.js";
import { JoinForm, JoinPage, RoomButton } from "./rooms.js";
import { Seats } from "./seats.js";

document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/add-on/online.css" }));

export const load = loadAccount;

/**
 * Tells the server that this page shows an account, so that it hears if it has been logged out.
 * @param {string} path
 * @returns {Record<string, string>}
 */
export function query(path) {
  return account.name && path !== "account" && path !== "home" ? { member: "yes" } : {};
}

export function bar() {
  return h("a", { class: "button plain who", href: "#/account" }, h("span", null, account.name ?? say("log-in")));
}

export function home() {
  return [h(Seats, { key: `seats ${account.name}` }), h(JoinForm, { code: "" }), h(Guestbook, { key: account.name })];
}

/** @param {string} id */
export function game(id) {
  return h(RoomButton, { id });
}

/**
 * @param {string} name
 * @param {string} id
 */
export function page(name, id) {
  if (name === "account") return h(AccountPage, null);
  if (name === "join") return h(JoinPage, { code: id });
}

/**
 * A new game has been started from another, whose room comes along.
 * @param {string} before
 * @param {string} game
 */
export function succeed(before, game) {
  return post(`games/${before}/room/rematch`, { game });
}
