// Gives an address to each file that a server would serve. A page on disk can neither fetch nor import its neighbours.
/* global unpack */
/* exported ServedFiles */

class ServedFiles {
  /** @type {Record<string, string>} */
  static #TYPES = {
    css: "text/css",
    js: "text/javascript",
    mjs: "text/javascript",
    json: "application/json",
    svg: "image/svg+xml",
    png: "image/png",
    jpg: "image/jpeg",
    jpeg: "image/jpeg",
    gif: "image/gif",
    webp: "image/webp",
    avif: "image/avif",
    ogg: "audio/ogg",
    mp3: "audio/mpeg",
    wav: "audio/wav",
  };

  /** @type {Map<string, Packed | Uint8Array>} */
  #files;
  /** @type {Map<string, string>} */
  #addresses = new Map();
  #game;

  /** @param {ShippedGame} game */
  constructor(game) {
    this.#game = game;
    this.#files = new Map(Object.entries(game.served));
    // Modules name one another by path, through this map. Nothing can be added to it later, and no zip brings a module.
    const modules = [...this.#files.keys()].filter((path) => /\.m?js$/.test(path));
    const imports = Object.fromEntries(modules.map((path) => [`wayfare${path}`, this.#addressOf(path)]));
    document.head.append(
      Object.assign(document.createElement("script"), { type: "importmap", textContent: JSON.stringify({ imports }) }),
    );
  }

  /**
   * Takes an asset of a player's mod.
   * @param {string} path
   * @param {Int8Array} bytes
   */
  replace(path, bytes) {
    this.#files.set(`/assets/${this.#game.id}/${path}`, new Uint8Array(bytes));
    for (const known of this.#addresses.keys())
      if (known.endsWith(path) || known.endsWith(".css")) this.#addresses.delete(known);
  }

  /** @param {string} path As in an address. */
  address(path) {
    const { id, cover } = this.#game;
    return this.#addressOf(path.startsWith("/covers/") ? `/assets/${id}/${cover}` : decodeURIComponent(path));
  }

  /** @param {string} path */
  #addressOf(path) {
    const file = this.#files.get(path);
    if (file !== undefined && !this.#addresses.has(path)) {
      // A style that imports itself finds this.
      this.#addresses.set(path, "data:,");
      this.#addresses.set(path, this.#make(path, file));
    }
    return this.#addresses.get(path) ?? "data:,";
  }

  /**
   * @param {string} path
   * @param {Packed | Uint8Array} file
   */
  #make(path, file) {
    const type = ServedFiles.#TYPES[path.replace(/.*\./, "").toLowerCase()] ?? "application/octet-stream";
    const bytes = () => /** @type {Uint8Array<ArrayBuffer>} */ (file instanceof Uint8Array ? file : unpack(file));
    const text = () => (typeof file === "string" ? file : new TextDecoder().decode(bytes()));
    // Opened by itself, a blob could run a script among the player's saves. This cannot.
    if (type === "image/svg+xml") return `data:${type},${encodeURIComponent(text())}`;
    const body =
      type === "text/javascript"
        ? this.#relink(path, text(), /(\b(?:from|import)\s*\(?\s*["'])([./][^"'\n]+)/g, (target) => `wayfare${target}`)
        : type === "text/css"
          ? this.#relink(path, text(), /(url\(\s*["']?|@import\s*["'])([^"')\n]+)/g, (target) =>
              this.#addressOf(target),
            )
          : bytes();
    return URL.createObjectURL(new Blob([body], { type }));
  }

  /**
   * Replaces each name of another of these files.
   * @param {string} path
   * @param {string} text
   * @param {RegExp} names What stands before one, and the name.
   * @param {(target: string) => string} replace
   */
  #relink(path, text, names, replace) {
    return text.replace(names, (whole, before, name) => {
      const address = URL.parse(name.trim(), `file://${encodeURI(path)}`);
      const target =
        address?.protocol === "file:" ? decodeURIComponent(address.pathname.replace(/%(?![\da-f]{2})/gi, "%25")) : "";
      return this.#files.has(target) ? before + replace(target) + address?.hash : whole;
    });
  }
}
