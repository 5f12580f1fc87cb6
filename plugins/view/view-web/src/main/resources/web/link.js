// The page's way to its engine: a server, unless the page has been exported with the engine in it.
/** @import { Link } from "./types.js" */

/** @type {Link} */
export const link = /** @type {{ wayfare?: { link: Link } }} */ (globalThis).wayfare?.link ?? {
  fetch: (address, options) => fetch(address, options),
  socket: (path) => new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${path}`),
  address: (path) => path,
  module: (path) => import(path),
};

/** @type {(setting: string | undefined, path: string) => string} */
export const assetPath = (setting, path) => `/assets/${setting}/${path.split("/").map(encodeURIComponent).join("/")}`;

/** @type {(setting: string, image: string | undefined) => string} */
export const coverOf = (setting, image) => link.address(image ? `/covers/${setting}` : "/app/cover.svg");
