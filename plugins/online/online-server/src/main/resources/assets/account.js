// Who is logged in, and the page where that changes.

import { h } from "/app/preact.js";
import { Bar } from "/app/chrome.js";
import { ask, notify, say } from "/app/store.js";
import { field, form, post } from "./forms.js";

/** @type {{ name?: string }} */
export const account = {};

export async function loadAccount() {
  account.name = (await ask("account"))?.name;
}

/**
 * @param {string} action
 * @param {object} [fields]
 */
async function change(action, fields) {
  if (await post(`account/${action}`, fields)) location.hash = "#/";
}

/** @param {Record<string, string>} fields */
async function changePassword(fields) {
  const done = await post("account/password", fields);
  if (done) notify(say("password-changed"));
  return done;
}

const password = () => field("password", { name: "password", type: "password", autocomplete: "current-password" });

function asGuest() {
  return h(
    "section",
    { class: "online card" },
    h("p", null, say("guest-help")),
    form(
      (fields) => change(fields.button, fields),
      field("name", { name: "name", autocomplete: "username", autocapitalize: "none" }),
      password(),
      h(
        "div",
        { class: "buttons" },
        h("button", { class: "primary", name: "button", value: "log-in" }, say("log-in")),
        h("button", { name: "button", value: "sign-up" }, say("sign-up")),
      ),
    ),
  );
}

function asMember() {
  return [
    h(
      "section",
      { class: "online card" },
      h("h2", null, account.name),
      h("p", null, say("account-help")),
      h("div", { class: "buttons" }, h("button", { onClick: () => change("log-out") }, say("log-out"))),
    ),
    h(
      "section",
      { class: "online card" },
      h("h2", null, say("change-password")),
      form(
        changePassword,
        password(),
        field("new-password", { name: "next", type: "password", autocomplete: "new-password" }),
        h("button", null, say("change-password")),
      ),
    ),
    h(
      "section",
      { class: "online card" },
      h("h2", null, say("delete-account")),
      form(
        async (fields) => confirm(say("delete-account-sure")) && change("delete", fields),
        password(),
        h("button", null, say("delete-account")),
      ),
    ),
  ];
}

export function AccountPage() {
  return [
    h(Bar, { title: say("account") }, h("a", { class: "button plain", href: "#/" }, say("games"))),
    h("main", { class: "page narrow" }, account.name ? asMember() : asGuest()),
  ];
}
