// What the scripts of an exported page share. They are classic scripts, which are joined into one.

/** Text, or else Base64 in a list. */
type Packed = string | [string];

interface ShippedGame {
  id: string;
  cover: string;
  options: Record<string, string>;
  shipped: Record<string, Packed>;
  served: Record<string, Packed>;
}

interface KeptFile {
  bytes: Uint8Array;
  at: number;
}

/** The class `Page` of engine-browser. */
interface PageEngine {
  start(host: object): void;
  request(name: string, parameters: string, body: Int8Array): void;
  connect(socket: number, game: string, language: string): number;
  receive(socket: number, json: string): void;
  beat(socket: number, seconds: number): void;
  disconnect(socket: number): void;
  flush(): void;
}

/** A message between the page and its engine: a name, and its arguments. */
type Post = [string, ...any[]];

declare var wayfare: {
  code(exports: object): void;
  game: ShippedGame;
  link: import("/app/types.js").Link;
  offThread: boolean;
};
declare const FILES: string[];
