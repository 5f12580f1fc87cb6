// Starts the engine, and then the same page that a server has, linked to that engine.
/* global wayfare, KeptFiles, ServedFiles, runEngine, unpack */

/**
 * In a worker, unless the browser refuses one, or gives storage only to the page.
 * @param {(message: Post) => void} hear
 * @returns {Promise<(message: Post) => void>}
 */
async function startEngine(hear) {
  const game = { ...wayfare.game, served: undefined };
  const script = `${KeptFiles}\n${unpack}\n${runEngine}
    onmessage = async ({ data: game }) => {
      const database = await KeptFiles.open(game.id);
      if (!database) return postMessage(false);
      const take = runEngine(${wayfare.code}, game, database, (message) => postMessage(message));
      onmessage = ({ data }) => take(data);
      postMessage(true);
    };`;
  /** @type {Worker | undefined} */
  let worker;
  wayfare.offThread = await new Promise((resolve, reject) => {
    worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onerror = reject;
    worker.onmessage = ({ data }) => (typeof data === "boolean" ? resolve(data) : hear(data));
    worker.postMessage(game);
  }).catch(() => false);
  if (wayfare.offThread) return (message) => worker?.postMessage(message);
  worker?.terminate();
  return runEngine(wayfare.code, game, await KeptFiles.open(game.id), hear);
}

/** Where a browser refuses `localStorage`, the page's preferences last until it closes. */
function lendPreferences() {
  try {
    localStorage.setItem("wayfare", "");
  } catch {
    const items = new Map();
    const value = {
      getItem: (/** @type {string} */ key) => items.get(key) ?? null,
      setItem: items.set.bind(items),
      removeItem: items.delete.bind(items),
    };
    Object.defineProperty(window, "localStorage", { value });
  }
}

/** @param {Record<string, string>} attributes */
function addLink(attributes) {
  const link = document.head.appendChild(Object.assign(document.createElement("link"), attributes));
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

(function () {
  lendPreferences();
  /** @type {Map<number, (response: Response) => void>} */
  const requests = new Map();
  /** @type {Map<number, EventTarget & { readyState: number }>} */
  const sockets = new Map();
  let count = 0;
  let warned = false;

  /** @type {(number: number, readyState: number, event: Event) => boolean} */
  const tell = (number, readyState, event) =>
    Object.assign(sockets.get(number) ?? new EventTarget(), { readyState }).dispatchEvent(event);

  /** @type {Record<string, (...parts: any[]) => void>} */
  const handlers = {
    answer(number, status, json) {
      requests.get(number)?.(new Response(json, { status, headers: { "Content-Type": "application/json" } }));
      requests.delete(number);
    },
    open: (number) => tell(number, WebSocket.OPEN, new Event("open")),
    send: (number, data) => tell(number, WebSocket.OPEN, new MessageEvent("message", { data })),
    close: (number, code) => tell(number, WebSocket.CLOSED, new CloseEvent("close", { code })),
    moved: (number, id) => sockets.has(number) && dispatchEvent(new CustomEvent("moved", { detail: id })),
    asset: (path, bytes) => files.replace(path, bytes),
    async unkept() {
      if (warned) return;
      warned = true;
      (await wayfare.link.module("/app/store.js")).warn("unkept");
    },
  };
  const engine = startEngine(([name, ...parts]) => handlers[name](...parts));
  const post = (/** @type {Post} */ ...message) => engine.then((take) => take(message));
  const files = new ServedFiles(wayfare.game);

  wayfare.link = {
    async fetch(address, { method = "GET", body } = {}) {
      const [, path, query] = /** @type {string[]} */ (address.match(/^\/api\/([^?]*)(.*)/));
      const id = path.match(/^games\/([^/]+)\//)?.[1];
      const parameters = {
        wishes: navigator.languages.join(),
        ...Object.fromEntries(new URLSearchParams(query)),
        id: id ?? new URLSearchParams(query).get("id"),
      };
      const bytes = await new Response(body).arrayBuffer();
      post("request", ++count, `${method} ${id ? path.replace(id, "{id}") : path}`, parameters, bytes);
      return new Promise((resolve) => requests.set(count, resolve));
    },
    socket(path) {
      const [, id, language] = /** @type {string[]} */ (path.match(/^\/games\/(.*)\/socket\?lang=(.*)/));
      const number = ++count;
      const socket = Object.assign(new EventTarget(), {
        readyState: WebSocket.CONNECTING,
        send: (/** @type {unknown} */ json) => post("receive", number, json),
        close: () => sockets.delete(number) && post("disconnect", number),
      });
      sockets.set(number, socket);
      post("connect", number, decodeURIComponent(id), language);
      return /** @type {any} */ (socket);
    },
    address: (path) => files.address(path),
    module: (path) => import(`wayfare${decodeURIComponent(path)}`),
  };

  document.addEventListener("visibilitychange", () => document.hidden && post("flush"));
  const styles = String(wayfare.game.served["/app/index.html"]).match(/\/app\/[^"]+\.css/g) ?? [];
  Promise.all(styles.map((path) => addLink({ rel: "stylesheet", href: files.address(path) }))).then(() =>
    wayfare.link.module("/app/main.js"),
  );

  if (isSecureContext && location.protocol.startsWith("http")) {
    addLink({ rel: "manifest", href: "manifest.json" });
    // A frame whose storage is refused has none, and plays on without.
    Promise.resolve()
      .then(() => navigator.serviceWorker.register("offline.js"))
      .catch(() => {});
  }
})();
