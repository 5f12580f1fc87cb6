// What stands around every page: the bar at the top, and the notice at the bottom.

/** @import { ComponentChildren } from "/app/preact.js" */

import { h } from "/app/preact.js";
import { loadHome, logo, notify, say, store, warn } from "./store.js";

const ICONS = {
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  play: "M8 5l11 7-11 7z",
  scheme: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 2a7 7 0 0 1 0 14z",
  close:
    "M6.400 5L12 10.600 17.600 5 19 6.400 13.400 12 19 17.600 17.600 19 12 13.400 6.400 19 5 17.600 10.600 12 5 6.400z",
  lock: "M7 10V8a5 5 0 0 1 10 0v2h2v11H5V10zm2 0h6V8a3 3 0 0 0-6 0z",
  save: "M4 4h13l3 3v13H4zm3 2v4h8V6zm5 7a2.500 2.500 0 1 0 0 5 2.500 2.500 0 0 0 0-5z",
  sound:
    "M3 9h4l5-4v14l-5-4H3zM15 8a5 5 0 0 1 0 8v-2.500a2.600 2.600 0 0 0 0-3zM15 4a8.300 8.300 0 0 1 0 16v-2a6.400 6.400 0 0 0 0-12z",
  muted:
    "M3 9h4l5-4v14l-5-4H3zM15.400 8.500l2.100 2.100 2.100-2.100L21 9.900 18.900 12l2.100 2.100-1.400 1.400-2.100-2.100-2.100 2.100-1.400-1.400 2.100-2.100L14 9.900z",
  warning: "M12 2l11 19H1zm-1 7v6h2V9zm0 8v2h2v-2z",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: ICONS[name], "fill-rule": "evenodd" }),
  );
}

function switchScheme() {
  const style = document.documentElement.style;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
  localStorage.setItem("scheme", style.colorScheme);
}

/** @param {Event} event */
function switchLanguage(event) {
  localStorage.setItem("language", /** @type {HTMLSelectElement} */ (event.target).value);
  loadHome();
}

/** @param {{ title: string, children?: ComponentChildren }} props */
export function Bar({ title, children }) {
  document.title = title;
  const { language, languages } = store.home;
  return h(
    "header",
    { class: "bar" },
    h("a", { class: "logo", href: "#/" }, h("img", { src: logo(), alt: say("games") })),
    h("h1", null, title),
    children,
    languages.length > 1 &&
      h(
        "span",
        { class: "languages", "data-code": language.slice(0, 2) },
        h(
          "select",
          { class: "language", "aria-label": say("language"), onChange: switchLanguage },
          languages.map(({ code, name }) =>
            h(
              "option",
              { value: code, lang: code, selected: code === language },
              name[0].toUpperCase() + name.slice(1),
            ),
          ),
        ),
      ),
    h(
      "button",
      { class: "plain", "aria-label": say("theme"), title: say("theme"), onClick: switchScheme },
      icon("scheme"),
    ),
  );
}

export function Notice() {
  return h(
    "div",
    { role: "alert" },
    (store.notice || store.warning) &&
      h(
        "div",
        { class: "notice" },
        h("p", null, store.notice || say(store.warning)),
        h(
          "button",
          { class: "plain", "aria-label": say("dismiss"), onClick: () => (store.notice ? notify("") : warn("")) },
          icon("close"),
        ),
      ),
  );
}
