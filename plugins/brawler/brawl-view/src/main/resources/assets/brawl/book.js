// Looking things up in what the server has sent.

/** @import { Figure, Puppet, Shown } from "./types.js" */

/**
 * @template {{ id: string }} T
 * @param {T[]} entries
 * @param {string | undefined} id
 */
export const find = (entries, id) => entries.find((entry) => entry.id === id);

/**
 * One of a table's own members. Content may name anything, `constructor` included.
 * @template T
 * @param {Record<string, T>} table
 * @param {string | undefined} name
 */
export const pick = (table, name) => (name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined);

/**
 * A colour for content that names none, always the same for one id.
 * @param {string} id
 */
export const colourOf = (id) => `hsl(${[...id].reduce((sum, one) => (31 * sum + one.charCodeAt(0)) % 360, 0)} 55% 58%)`;

/**
 * A figure standing still.
 * @param {Figure} figure
 * @returns {Puppet}
 */
export function puppetOf(figure) {
  const { colour = colourOf(figure.id), accent = "#fff0c2" } = figure.look;
  return { figure, colour, accent, state: "stand", age: 0, vx: 0, vy: 0 };
}

/**
 * The colour of the wings that a player's hero wears, if any.
 * @param {Shown} shown
 * @param {number | undefined} player
 */
export function wingsOf({ sheets, book }, player) {
  const worn = Object.values(sheets.find((sheet) => sheet.player === player)?.career?.worn ?? {});
  const item = book.items.find(({ id, look }) => look.worn === "wings" && worn.includes(id));
  return item && (item.look.colour ?? colourOf(item.id));
}

const PLAYER_COLOURS = ["#6fd3ff", "#ffc94d", "#ff8fb8", "#9be564"];

/** @param {number} player */
export const playerColour = (player) => PLAYER_COLOURS[(player - 1) % PLAYER_COLOURS.length];
