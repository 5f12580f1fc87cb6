// The shapes that the server sends. They are the records of dev.wayfare.api, with every text put into words.

/** @typedef {"whole" | "decimal" | "percent" | "flag"} Format */
/** @typedef {{ label: string, operation: "add" | "multiply" | "limit", amount: number }} Term */
/** @typedef {{ total: number, lines: Term[] }} Breakdown */
/** @typedef {string | { words: string, bold: boolean, italic: boolean }[]} Rich */
/** @typedef {{ suggestions: string[], range?: { min: number, max: number, whole: boolean } }} Ask */
/** @typedef {{ id: string, text: string, hint?: string, lock?: string, odds?: Breakdown }} Choice */
/** @typedef {Omit<Choice, "text" | "hint"> & { text: Rich, hint?: Rich, ask?: Ask }} PageChoice */
/** @typedef {{ name: string, portrait?: string }} Speaker */
/** @typedef {{ speaker?: Speaker, words: Rich }} Speech */
/** @typedef {{ number: number, page: string, title?: string, image?: string, speaker?: Speaker, text: Rich, lines?: Speech[], choices: PageChoice[] }} Prompt */
/** @typedef {{ number: number, stamp?: string, text: Rich, tone: string }} LogLine */
/** @typedef {{ kind: string, data: any }} Cue */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ action: string, arguments: Record<string, string | number>, player?: number }} Act */

/**
 * @typedef {{ name: string, label: string, choices?: Choice[], min?: number, max?: number, whole?: boolean }} Parameter
 * @typedef {{ id: string, text: string, lock?: string, parameters: Parameter[] }} Action
 * @typedef {{ id: string, label: string, icon?: string, format: Format, amount: Breakdown, limit?: Breakdown }} Row
 * @typedef {{ id: string, label: string, note?: string, icon?: string, at: Point, input?: Act }} Place
 * @typedef {{ centre: Point, width: number, height: number, round: boolean, colour: number }} Area
 * @typedef {{ id: string, icon?: string, at: Point, target?: Point }} Traveller
 * @typedef {{ title?: string, image?: string, text: Rich }} Card
 */

/**
 * @typedef {{ kind: "map", width: number, height: number, image?: string, areas: Area[], places: Place[],
 *   travellers: Traveller[] }} MapPanel
 * @typedef {{ kind: "cards", title?: string, cards: Card[], folded: boolean }} CardsPanel
 * @typedef {{ kind: "gallery", title?: string, items: { id: string, card: Card, rows: Row[] }[], folded: boolean }} GalleryPanel
 * @typedef {{ kind: "pixels", title: string, width: number, colours: number[] }} PixelsPanel
 * @typedef {{ kind: "custom", script: string, data: object, plain: Panel }} CustomPanel
 * @typedef {{ kind: "stats", rows: Row[] }
 *   | { kind: "log", lines: LogLine[] }
 *   | { kind: "actions", actions: Action[] }
 *   | { kind: "forecast", title: string, format: Format, amount: Breakdown }
 *   | MapPanel | CardsPanel | GalleryPanel | PixelsPanel | CustomPanel} Panel
 */

/**
 * @typedef {{ severity: "error" | "warning", mod?: string, file?: string, line?: number, column?: number,
 *   message: string, excerpt?: string }} Problem
 * @typedef {{ id: string, version?: string, name: string, description?: string, image?: string, file: string,
 *   status: string, reason?: string }} Mod
 * @typedef {{ label: string, format: Format, points: [number, number][] }} Series
 * @typedef {{ setting: string, name: string, goal?: string, image?: string, seed: number, theme: boolean, paced: boolean, clocked: boolean,
 *   problems: boolean, developing: boolean, leads: boolean }} About
 * @typedef {{ status: "running" | "waiting" | "idle" | "over" | "faulted", ticks: number, inputs: number, paused: boolean,
 *   speed: number, auto: string, ending?: string, fault?: Problem, suspects: string[], began?: string }} State
 * @typedef {{ setting: string, name: string, auto: boolean, saved: number, stamp?: string, over: boolean,
 *   damage?: string, backup: boolean, seed?: number }} Save
 * @typedef {{ setting: string, file: string, saved: number }} Aside
 * @typedef {{ language: string, languages: { code: string, name: string }[], words: Record<string, string>,
 *   settings: Mod[], start?: string, seed?: number,
 *   problems: boolean, addOn?: boolean, manages?: boolean, alone?: boolean, seeds?: boolean, mods?: boolean,
 *   icon?: string }} Home
 * @typedef {Pick<WebSocket, "readyState" | "send" | "close" | "addEventListener">} Socket
 * @typedef {{ fetch(address: string, options?: RequestInit): Promise<Response>, socket(path: string): Socket,
 *   address(path: string): string, module(path: string): Promise<any> }} Link
 * @typedef {{ id: string, label: string, start: number | boolean | string, min?: number, max?: number, whole: boolean, choices: Choice[] }} GameOption
 * @typedef {{ mod: Mod, addOn: boolean, enabled: boolean, removable: boolean }} Managed
 */

/**
 * A note for the synthesiser: its pitch in hertz, which may slide `to` another, and its times in seconds.
 * @typedef {{ pitch: number, to?: number, seconds?: number, shape?: OscillatorType | "noise", volume?: number,
 *   delay?: number, attack?: number }} Tone
 */

/**
 * What the page gives a plugin's drawing, and what that gives back. The manual's page on the browser explains each.
 * @typedef {{ act(action: string, values?: Act["arguments"], player?: number): void, tick(): void,
 *   hold(held: boolean): void, away(away: boolean): void,
 *   asset(path: string): string, language(): string, players(): number[],
 *   paused(): boolean, play(tone: Tone): void, channel(name: Channel): AudioNode }} Host
 * @typedef {"sounds" | "music"} Channel
 * @typedef {{ update(data: any, actions: Action[]): void, cue?(cue: Cue): void, close?(): void, actions?: string[],
 *   panels?: string[], ticks?: boolean, sounds?: boolean, volumes?: boolean, wide?: boolean }} Drawing
 */

/**
 * What the online jar adds to the page.
 * @typedef {import("/app/preact.js").ComponentChildren} Drawn
 * @typedef {{ load(): Promise<void>, query(path: string): Record<string, string>, bar(): Drawn, home(): Drawn, game(id: string): Drawn,
 *   page(name: string, id: string): Drawn,
 *   succeed(before: string, id: string): Promise<unknown> }} AddOn
 */

export {};
