// A scenery, painted once for one size of canvas and then only copied.

/** @import { Layer, Level } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Loaded } from "./scenery.js" */

import { dark, faint } from "../art/colours.js";
import { GROUNDS, LIGHTS } from "../art/grounds.js";
import { LAYERS, SPAN } from "../art/layers.js";
import { Pen } from "../art/pen.js";
import { pick } from "../book.js";
import { clamp, lerp, noise, times } from "../maths.js";

const FLOOR = { width: 840, depth: 200, above: 16 };

/** @type {(value: number, span: number) => number} */
const wrap = (value, span) => ((value % span) + span) % span;

/** @param {Layer} layer */
const depthOf = ({ depth }) => (typeof depth === "number" ? depth : 0.5);

export class Backdrop {
  /** @type {Map<number, HTMLCanvasElement>} */
  #ledges = new Map();

  /**
   * @param {Loaded} scenery
   * @param {Camera} camera
   * @param {HTMLCanvasElement} canvas
   */
  constructor(scenery, camera, canvas) {
    this.scenery = scenery;
    this.camera = camera;
    this.base = camera.base;
    this.earth = scenery.ground.colour ?? "#2a2433";
    this.sky = this.#paintSky(canvas);
    this.layers = scenery.layers.map((layer, i) => ({
      depth: depthOf(layer),
      tile: this.#paintLayer(layer, i),
    }));
    this.floor = this.#paintGround(FLOOR.width, FLOOR.depth);
  }

  /** @param {HTMLCanvasElement} canvas */
  #paintSky({ width, height }) {
    const { sky, light } = this.scenery;
    const { floor, middle, width: across } = this.camera.view;
    const pen = Pen.blank(width, height);
    const fade = pen.c.createLinearGradient(0, 0, 0, floor);
    sky.forEach((colour, i) => fade.addColorStop(i / (sky.length - 1 || 1), faint(colour, 1)));
    pen.c.fillStyle = fade;
    pen.c.fillRect(0, 0, width, height);
    times(110, (i) => {
      const [down, size] = [noise(i + 0.5), (0.4 + noise(i + 0.2) ** 3) * Math.sqrt(this.base)];
      pen.oval(width * noise(i), 0.6 * floor * down, size, size, faint("#fff", 0.7 * (1 - down)), false);
    });
    const y = Math.max(0.25 * floor, floor - Number(light.height ?? 300) * this.base);
    pen.with({ x: middle + 0.2 * across, y, scale: this.base, outline: 0 }, () =>
      (pick(LIGHTS, light.shape) ?? LIGHTS.sun)(pen, light.colour ?? "#ffe2a8"),
    );
    return pen.canvas;
  }

  /** @type {(layer: Layer, index: number) => HTMLCanvasElement} */
  #paintLayer(layer, index) {
    const { colour = "#30335f", accent = "#fff" } = layer;
    const height = clamp(Number(layer.height) || 200, 1, 1000);
    const image = this.scenery.images.get(layer);
    const span = image ? clamp((height * image.width) / image.height || SPAN, 50, 3 * SPAN) : SPAN;
    const pen = Pen.blank(Math.round(span * this.base), Math.ceil((height + (image ? 0 : 30)) * this.base));
    const { c, canvas } = pen;
    if (image) {
      c.drawImage(image, 0, 0, canvas.width, canvas.height);
      return canvas;
    }
    for (const x of [-canvas.width, 0, canvas.width]) {
      let draws = 100 * index;
      /** @type {(low: number, high: number) => number} */
      const any = (low, high) => lerp(low, high, noise(draws++));
      pen.with({ x, y: canvas.height, scale: canvas.width / SPAN, outline: 0 }, () =>
        (pick(LAYERS, layer.shape) ?? LAYERS.hills)(pen, { height, colour, accent, any }),
      );
    }
    // What is far off sinks into the colour of the horizon.
    const mist = c.createLinearGradient(0, 0, 0, canvas.height);
    times(2, (low) =>
      mist.addColorStop(low, faint(this.scenery.sky.at(-1) ?? colour, low * 0.6 * clamp(0.85 - depthOf(layer)))),
    );
    Object.assign(c, { globalCompositeOperation: "source-atop", fillStyle: mist });
    c.fillRect(0, 0, canvas.width, canvas.height);
    return canvas;
  }

  /** @type {(width: number, depth: number) => HTMLCanvasElement} */
  #paintGround(width, depth) {
    const { shape, accent = "#6fae5a" } = this.scenery.ground;
    const pen = Pen.blank(Math.round(width * this.base), Math.round((FLOOR.above + depth) * this.base));
    pen.with({ y: FLOOR.above * this.base, scale: pen.canvas.width / width, outline: 0 }, () => {
      if (depth === FLOOR.depth) pen.box(0, 0, width, depth + 1, this.earth);
      else {
        const jags = Array.from({ length: 9 }, (_, i) => [
          width * (0.95 - 0.1125 * i),
          22 + (depth - 22) * noise(i + width) * Math.sin(0.39 * i),
        ]);
        pen.polygon([0, 0, width, 0, ...jags.flat()], dark(this.earth, 0.3));
      }
      (pick(GROUNDS, shape) ?? GROUNDS.grass)(pen, width, depth === FLOOR.depth ? depth : 26, this.earth, accent);
      const shade = pen.c.createLinearGradient(0, 30, 0, FLOOR.depth);
      times(2, (low) => shade.addColorStop(low, faint(dark(this.earth, 0.6), low)));
      Object.assign(pen.c, { globalCompositeOperation: "source-atop", fillStyle: shade });
      pen.c.fillRect(0, 30, width, depth);
    });
    return pen.canvas;
  }

  /**
   * The sky and all that is behind the floor. Copies land on whole pixels, which is quickest.
   * @param {Pen} pen
   */
  drawFar({ c, canvas }) {
    const { x, lift, jolt, view, scale } = this.camera;
    const floor = view.floor + (lift + jolt.y) * scale;
    c.drawImage(this.sky, 0, 0);
    for (const { depth, tile } of this.layers) {
      const first = -Math.round(wrap((x - jolt.x) * depth * this.base, tile.width));
      for (let left = first; left < canvas.width; left += tile.width)
        c.drawImage(tile, left, Math.ceil(floor) - tile.height);
    }
    c.fillStyle = dark(this.earth, 0.6);
    c.fillRect(0, floor, canvas.width, canvas.height);
  }

  /**
   * The floor, the ledges and what drifts in the air, in the level's units.
   * @type {(pen: Pen, platforms: Level["platforms"], now: number) => void}
   */
  drawNear(pen, platforms, now) {
    const [first, last] = this.camera.edges(pen.canvas);
    const [left, across] = [first - 30, last - first + 60];
    // Unzoomed, the floor is copied pixel for pixel.
    pen.c.imageSmoothingEnabled = this.camera.zoom < 0.99;
    for (let from = left - wrap(left, FLOOR.width); from < left + across; from += FLOOR.width) {
      pen.c.drawImage(this.floor, from, -FLOOR.above, FLOOR.width + 1, FLOOR.above + FLOOR.depth);
    }
    for (const { x: middle, y, width } of platforms) {
      const ledge = this.#ledges.get(width) ?? this.#paintGround(width, 56);
      this.#ledges.set(width, ledge);
      pen.c.drawImage(ledge, middle - width / 2, -y - FLOOR.above, width, FLOOR.above + 56);
    }
    pen.c.imageSmoothingEnabled = true;
    const { colour } = this.scenery.motes;
    times(colour ? 26 : 0, (i) => {
      const along = left + wrap(2000 * noise(i) + 30 * Math.sin(now / 1700 + i) - left, across);
      const up = wrap(900 * noise(i + 0.5) + now * (0.004 + 0.02 * noise(i + 0.7)), 420);
      pen.glow(
        along,
        -up,
        4 + 6 * noise(i + 0.2),
        colour ?? "",
        Math.sin((Math.PI * up) / 420) * (0.7 + 0.3 * Math.sin(now / 300 + i)),
      );
    });
  }
}
