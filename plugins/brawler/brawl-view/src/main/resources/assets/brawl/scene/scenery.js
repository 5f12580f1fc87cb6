// Fetches a level's scenery. Whatever it leaves out is as at home.

/** @import { Host } from "/app/types.js" */
/** @import { Layer, Scenery } from "../types.js" */

/** @typedef {Scenery & { images: Map<Layer, HTMLImageElement> }} Loaded */

/** @type {Loaded} */
export const PLAIN = {
  sky: ["#0e1233", "#27305f", "#6a5a86"],
  light: { shape: "moon", colour: "#f4ecd0" },
  layers: [
    { shape: "peaks", colour: "#30335f", accent: "#c9c4ff", depth: 0.08, height: 190 },
    { shape: "pines", colour: "#1b2547", depth: 0.3, height: 150 },
    { shape: "ferns", colour: "#16303a", accent: "#7fd6d0", depth: 0.8, height: 36 },
  ],
  ground: { shape: "grass", colour: "#1d1a2b", accent: "#3f7a5c" },
  motes: { colour: "#ffe9a0" },
  images: new Map(),
};

/**
 * Never fails: scenery that cannot be had or read gives the plain one.
 * @type {(host: Host, path: string) => Promise<Loaded>}
 */
export async function loadScenery(host, path) {
  try {
    const response = await fetch(host.asset(path));
    if (!response.ok) return PLAIN;
    /** @type {Loaded} */
    const { sky, light, layers, ground, motes } = { ...PLAIN, ...(await response.json()) };
    /** @type {Loaded["images"]} */
    const images = new Map();
    const loading = layers.map(async (layer) => {
      if (!layer.image) return;
      const image = Object.assign(new Image(), { src: host.asset(layer.image) });
      await image.decode();
      images.set(layer, image);
    });
    await Promise.all(loading);
    return { sky: sky.map(String), light: { ...light }, layers, ground: { ...ground }, motes: { ...motes }, images };
  } catch (error) {
    console.warn(`The scenery ${path} cannot be shown.`, error);
    return PLAIN;
  }
}
