// Picks the page from the address, and draws it.

import { h, render } from "/app/preact.js";
import { Notice } from "./chrome.js";
import { shield } from "./clicks.js";
import { GamePage } from "./game.js";
import { HomePage } from "./home.js";
import { link } from "./link.js";
import { install } from "./manager.js";
import { ModsPage } from "./mods.js";
import { Options } from "./options.js";
import { loadHome, store } from "./store.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** For a game whose id has changed while it was open, the one that it had at first. */
const firstIds = new Map();

function page() {
  const [, name, id = ""] = location.hash.split("/");
  if (name === "game") return h(GamePage, { key: firstIds.get(id) ?? id, id });
  if (name === "mods") return h(ModsPage, { key: id + store.home.language, setting: decodeURIComponent(id) });
  return store.addOn?.page(name, id) ?? h(HomePage, null);
}

document.documentElement.style.colorScheme = localStorage.getItem("scheme") ?? "";
await loadHome();
if (!location.hash && store.home.start) history.replaceState(null, "", `#/game/${store.home.start}`);
store.redraw = () => render([page(), h(Options, null), h(Notice, null)], root);
store.redraw();

// A desktop game stops once no page has been heard from for a while.
if (store.home.alone) setInterval(() => link.fetch("/api/home").catch(() => {}), 60_000);

// A game that is shipped alone may have no page of mods, so a zip can be dropped anywhere.
addEventListener("dragover", (event) => store.home.alone && event.preventDefault());
addEventListener("drop", async (event) => {
  if (!store.home.alone || event.defaultPrevented || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  await install(event.dataTransfer.files, (asked) => asked);
  loadHome();
});
addEventListener("moved", (event) => {
  const [old, id] = [location.hash.split("/")[2], /** @type {CustomEvent} */ (event).detail];
  firstIds.set(id, firstIds.get(old) ?? old);
  history.replaceState(null, "", `#/game/${id}`);
});
addEventListener("hashchange", () => {
  shield();
  store.notice = "";
  store.redraw();
  scrollTo(0, 0);
  if (!location.hash.startsWith("#/game/")) loadHome();
});
