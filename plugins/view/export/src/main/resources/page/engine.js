// Runs the compiled engine, in a worker or else in the page. A worker gets the text of these functions, so they use
// nothing else of the page's.
/* global KeptFiles */
/* exported runEngine */

/** @param {Packed} packed */
function unpack(packed) {
  return typeof packed === "string"
    ? new TextEncoder().encode(packed)
    : Uint8Array.from(atob(packed[0]), (letter) => letter.charCodeAt(0));
}

/**
 * @param {(exports: object) => void} code
 * @param {Omit<ShippedGame, "served">} game
 * @param {IDBDatabase | undefined} database
 * @param {(message: Post) => void} post
 * @returns {(message: Post) => void} What takes the page's messages.
 */
function runEngine(code, game, database, post) {
  const engine = /** @type {PageEngine} */ ({});
  const kept = new KeptFiles(database);
  /** What the engine has said in this turn. The page hears it only once the turn is saved. @type {Post[]} */
  const said = [];
  /** @type {Set<number>} */
  const sockets = new Set();
  let turns = Promise.resolve();
  let asked = 0;

  /** @param {() => void} work */
  function turn(work) {
    const guarded = () => {
      try {
        work();
      } catch (error) {
        console.error(error);
      }
    };
    return (turns = turns.then(async () => {
      if (!(await kept.turn(guarded))) said.push(["unkept"]);
      said.splice(0).forEach(post);
    }));
  }

  /**
   * Beats that are missed are dropped.
   * @param {number} socket
   * @param {number} millis
   */
  async function keepTime(socket, millis) {
    for (let last = performance.now(), due = last; sockets.has(socket);) {
      due = Math.max(due + millis, performance.now());
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
      const before = last;
      last = performance.now();
      await turn(() => engine.beat(socket, (last - before) / 1000));
    }
  }

  const signed = (/** @type {Uint8Array} */ bytes) => new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const host = {
    setting: () => game.id,
    options: () => JSON.stringify(game.options),
    shipped: () => Object.keys(game.shipped),
    readShipped: (/** @type {string} */ name) => signed(unpack(game.shipped[name])),
    kept: () => [...kept.files.keys()],
    writtenAt: (/** @type {string} */ name) => kept.files.get(name)?.at ?? -1,
    read: (/** @type {string} */ name) => new Int8Array(kept.files.get(name)?.bytes ?? []),
    write: (/** @type {string} */ name, /** @type {Int8Array} */ bytes) => kept.set(name, new Uint8Array(bytes)),
    remove: (/** @type {string} */ name) => kept.set(name),
    answer: (/** @type {number} */ status, /** @type {Int8Array} */ json) => said.push(["answer", asked, status, json]),
    ...Object.fromEntries(
      ["send", "close", "moved", "asset"].map((name) => [
        name,
        (/** @type {unknown[]} */ ...parts) => said.push([name, ...parts]),
      ]),
    ),
  };

  /** @type {Record<string, (...parts: any[]) => void>} */
  const handlers = {
    request(number, name, parameters, body) {
      asked = number;
      try {
        engine.request(name, JSON.stringify(parameters), new Int8Array(body));
      } catch (error) {
        host.answer(500, signed(unpack(JSON.stringify({ error: String(error) }))));
        throw error;
      }
    },
    connect(socket, id, language) {
      said.push(["open", socket]);
      const beats = engine.connect(socket, id, language);
      if (beats === 0) return;
      sockets.add(socket);
      keepTime(socket, 1000 / beats);
    },
    receive: (socket, json) => engine.receive(socket, json),
    disconnect: (socket) => sockets.delete(socket) && engine.disconnect(socket),
    flush: () => engine.flush(),
  };

  code(engine);
  turn(() => engine.start(host));
  return ([name, ...parts]) => turn(() => handlers[name](...parts));
}
