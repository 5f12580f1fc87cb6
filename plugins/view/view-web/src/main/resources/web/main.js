// Picks the page from the address, and draws it.

import { h, render } from "/app/preact.js";
import { Notice } from "./chrome.js";
import { shield } from "./clicks.js";
import { GamePage } from "./game.js";
import { HomePage } from "./home.js";
import { ModsPage } from "./mods.js";
import { Options } from "./options.js";
import { loadHome, store } from "./store.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

function page() {
  const [, name, id = ""] = location.hash.split("/");
  if (name === "game") return h(GamePage, { key: id, id });
  if (name === "mods") return h(ModsPage, { key: id + store.home.language, setting: decodeURIComponent(id) });
  return store.addOn?.page(name, id) ?? h(HomePage, null);
}

document.documentElement.style.colorScheme = localStorage.getItem("scheme") ?? "";
await loadHome();
if (!location.hash && store.home.start) history.replaceState(null, "", `#/game/${store.home.start}`);
store.redraw = () => render([page(), h(Options, null), h(Notice, null)], root);
store.redraw();

addEventListener("hashchange", () => {
  shield();
  store.notice = "";
  store.redraw();
  scrollTo(0, 0);
  if (!location.hash.startsWith("#/game/")) loadHome();
});
