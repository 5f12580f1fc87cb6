// What the whole page shares: the language and its words, the passing notice, and drawing again.

/** @import { AddOn, Aside, Format, Home, Save } from "./types.js" */

import { assetPath, link } from "./link.js";

export const store = {
  /** @type {Home} */
  home: { language: "en", languages: [], words: {}, settings: [], problems: false },
  /** @type {Save[]} */
  saves: [],
  /** @type {Aside[]} */
  profiles: [],
  /**
   * The settings in which some mod fails to load.
   * @type {string[]}
   */
  troubled: [],
  /** @type {AddOn | undefined} */
  addOn: undefined,
  notice: "",
  warning: "",
  redraw() {},
};

/**
 * One of the interface's texts.
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
export function say(key, values = {}) {
  return (store.home.words[key] ?? key).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/**
 * @param {number} amount
 * @param {Format} format
 * @param {boolean} [signed]
 */
export function number(amount, format, signed = false) {
  if (format === "flag") return say("yes");
  const key = [store.home.language, format, signed].join();
  const known =
    formats.get(key) ??
    new Intl.NumberFormat(store.home.language, {
      style: format === "percent" ? "percent" : "decimal",
      maximumFractionDigits: { whole: 0, percent: 1, decimal: 2 }[format],
      signDisplay: signed ? "exceptZero" : "negative",
    });
  formats.set(key, known);
  return known.format(amount).replace("-", "−");
}

/** @param {string} text */
export function notify(text) {
  store.notice = text;
  store.redraw();
}

/**
 * Asks the server. If it refuses, the player is told why and the result is undefined.
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @param {BodyInit} [body]
 */
export function ask(path, query = {}, body) {
  const search = new URLSearchParams({
    lang: localStorage.getItem("language") ?? "",
    ...store.addOn?.query(path),
    ...query,
  });
  const address = `/api/${path}?${search}`;
  if (typeof body !== "string") return request(address, body);
  // Asking again before the answer has come does nothing more.
  const answer = pending.get(address + body) ?? request(address, body).finally(() => pending.delete(address + body));
  pending.set(address + body, answer);
  return answer;
}

/** @type {Map<string, Promise<any>>} */
const pending = new Map();

/**
 * @param {string} address
 * @param {BodyInit} [body]
 */
async function request(address, body) {
  try {
    const response = await link.fetch(address, { method: body ? "POST" : "GET", body });
    const answer = await response.json();
    if (!answer.error) return answer;
    if (response.status === 401) await store.addOn?.load();
    notify(answer.error);
  } catch {
    notify(store.home.words.unreachable ?? "Wayfare does not answer. Is it still running?");
  }
}

/** @param {{ saves: Save[], profiles: Aside[] } | undefined} listed */
export function showSaves(listed) {
  Object.assign(store, listed);
  store.redraw();
}

/**
 * Says something that stays on every page until it is dismissed.
 * @param {string} key
 */
export function warn(key) {
  store.warning = key;
  store.redraw();
}

/** Ours, or that of a game which is shipped alone. */
export function logo() {
  const { icon, settings } = store.home;
  return link.address(icon ? assetPath(settings[0].id, icon) : "/app/icon.svg");
}

/** The name of the whole page. */
export const title = () => (store.home.alone ? store.home.settings[0].name : say("title"));

export async function loadHome() {
  store.home = (await ask("home")) ?? store.home;
  if (store.home.addOn) store.addOn ??= await import(`${location.origin}/add-on/main.js`);
  await store.addOn?.load();
  document.documentElement.lang = store.home.language;
  document.querySelector("link[rel=icon]")?.setAttribute("href", logo());
  store.redraw();
  // Not waited for: these load settings, and the first page should not wait on that.
  ask("saves").then(showSaves);
  ask("news").then((news) => {
    store.troubled = news?.troubled ?? [];
    notify(news?.notices.join("\n") || store.notice);
  });
}

/**
 * Asks the server for a game, and goes to it.
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {BodyInit} body
 */
export async function openGame(path, query, body) {
  const opened = await ask(path, query, body);
  const [, page, before] = location.hash.split("/");
  if (opened && page === "game") await store.addOn?.succeed(before, opened.id);
  if (opened) location.hash = `#/game/${opened.id}`;
}
