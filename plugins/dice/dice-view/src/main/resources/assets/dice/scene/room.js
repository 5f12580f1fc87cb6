// The far side of the tavern: a wall with a window and a hearth, and the onlookers. It is laid out along x, facing -y.

import * as THREE from "../three/build/three.module.min.js";
import { Figure, FLOOR } from "./figure.js";
import { Flame } from "./flame.js";
import { onlooker } from "./looks.js";
import { block, planks, scatter, texture, wash } from "./paint.js";
import { model, put, sheet } from "./shapes.js";

/** @import { Part } from "./shapes.js" */

const UPRIGHT = Math.PI / 2;
const WINDOW = [-350, -6, 90];
const HEARTH = 400;
/** The hearth is raised, to show above the table. */
const SILL = FLOOR + 70;

const wall = () =>
  texture(1024, 320, (pen) => {
    block(pen, "#96683c");
    for (let i = 0; i < 500; i++)
      block(pen, i % 2 ? "#ffdca012" : "#2a140a16", 1024 * scatter(i), 320 * scatter(-i), 16, 5);
    for (let x = 0; x < 1024; x += 12) block(pen, `hsl(24 48% ${19 + 6 * scatter(x)}%)`, x, 282, 11.5, 38);
    for (let x = 14; x < 1024; x += 123) block(pen, "#38200f", x, 0, 12, 320);
    for (const y of [120, 190, 279]) block(pen, "#38200f", 0, y, 1024, y > 200 ? 5 : 9);
    wash(pen, [540, 270, 480], "#ff9a3c22", "#140a0670", "#0e0705d8", "#0b0605");
  });

const floor = () =>
  texture(512, 512, (pen) => {
    planks(pen, 8, 20);
    wash(pen, [295, 0, 90], "#ff8a3070", "#ff8a3000");
    wash(pen, [256, 60, 250], "#0b060520", "#0b060590", "#0b0605");
  });

const night = () =>
  texture(128, 128, (pen) => {
    wash(pen, [88, 44, 120], "#7d9cc4", "#34507a", "#172640");
    for (let x = 0; x < 128; x += 26) {
      const eaves = 84 + 18 * scatter(x);
      pen.fillStyle = "#0d1626";
      pen.fill(new Path2D(`M${x} 128V${eaves}l13-14 14 14V128z`));
      if (x % 52) block(pen, "#f0b050", x + 10, eaves + 6, 4, 6);
    }
  });

const rain = () =>
  texture(256, 256, (pen) => {
    for (let i = 0; i < 90; i++)
      block(pen, "#cfe2ff88", 256 * scatter(i), 256 * scatter(-i), 1.5, 12 + 20 * scatter(i + 0.5));
  });

/** @returns {Part[]} */
function furniture() {
  const [x, , z] = WINDOW;
  /** @type {Part[]} */
  const parts = [
    ["box", "#4a2b16", [x, -24, z - 140], [186, 30, 9]],
    ["box", "#3a2110", [x, -10, z], [160, 6, 4]],
    ["box", "#3a2110", [x, -10, z + 138], [174, 12, 9]],
    ["box", "#54463c", [HEARTH, -50, FLOOR + 35], [200, 56, 35]],
    ["box", "#2a0e04", [HEARTH, -4, SILL + 120], [130, 4, 120]],
    ["box", "#4a2b16", [HEARTH, -40, SILL + 300], [205, 46, 13]],
    ["rod", "#2c170b", [HEARTH, -50, SILL + 18], [17, 17, 84], [0, UPRIGHT]],
  ];
  for (const side of [-3, -1, 1, 3])
    parts.push(["box", "#3a2110", [x + 55 * side, -10, z], [side % 3 ? 4 : 9, 9, 135]]);
  for (let i = 0; i < 13; i++) {
    const [across, up] = i < 8 ? [i % 2 ? 150 : -150, 29 + 58 * (i >> 1)] : [74 * (i - 10), 260];
    const stone = `hsl(26, 16%, ${Math.round(26 + 12 * scatter(i))}%)`;
    parts.push(["box", stone, [HEARTH + across, -30, SILL + up], [35, 32, 27]]);
  }
  for (let i = 0; i < 5; i++) {
    const [colour, at] = [["#3f6b3a", "#8a4a22", "#39536e"][i % 3], HEARTH - 150 + 70 * i + 20 * scatter(i)];
    parts.push(
      ["rod", colour, [at, -40, SILL + 338], [15, 15, 25]],
      ["rod", colour, [at, -40, SILL + 374], [5, 5, 14]],
    );
  }
  for (const at of [-900, 920]) {
    parts.push(["ball", "#4c2c16", [at, -110, FLOOR + 90], [86, 86, 130]]);
    for (const up of [40, 140]) parts.push(["rod", "#211a18", [at, -110, FLOOR + up], [83, 83, 6]]);
  }
  return parts;
}

export class Room extends THREE.Group {
  onlookers = [-1130, -690, 720, 1130].map((x, i) => {
    const figure = new Figure(onlooker(i), ["#3c4434", "#523430", "#33384a", "#4d3f2a"][i]);
    figure.scale.setScalar(0.8);
    figure.rotation.z = Math.atan2(-900, -x);
    return put(figure, [x, Math.abs(x) > 800 ? -280 : -130, 0.2 * FLOOR]);
  });
  #rain = Object.assign(rain(), { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, rotation: 0.15 });
  #fire = [-50, 0, 46].map((x) => put(new Flame(x ? 100 : 150), [HEARTH + x, -60, SILL + 24]));

  constructor() {
    super();
    this.add(
      put(sheet(wall(), 5120, 1600), [0, 0, FLOOR + 800], UPRIGHT),
      put(sheet(floor(), 5120, 5120), [0, -2560, FLOOR]),
      put(sheet(night(), 330, 270), WINDOW, UPRIGHT),
      put(sheet(this.#rain, 330, 270, true), [WINDOW[0], WINDOW[1] - 3, WINDOW[2]], UPRIGHT),
      model(furniture()),
      ...this.#fire,
      ...this.onlookers,
    );
  }

  /** Close up to the window. */
  get windowShot() {
    const at = new THREE.Vector3().fromArray(WINDOW);
    return { from: this.localToWorld(new THREE.Vector3(-40, -560, 70).add(at)), at: this.localToWorld(at) };
  }

  /** @param {number} seconds */
  animate(seconds) {
    this.#rain.offset.y = 1.3 * seconds;
    this.#fire.forEach((flame) => flame.animate(seconds));
  }
}
