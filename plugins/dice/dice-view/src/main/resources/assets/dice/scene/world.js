// All that is in the picture, arranged for one viewer's seat, and the shots of it.

/** @import { View } from "../types.js" */
/** @import { Camera } from "./camera.js" */

import * as THREE from "../three/build/three.module.min.js";
import { Dice } from "./dice.js";
import { HEAD } from "./figure.js";
import { bearings, Place } from "./place.js";
import { Podium } from "./podium.js";
import { Room } from "./room.js";
import { put } from "./shapes.js";
import { Sights } from "./sights.js";
import { Table, TO_LEDGE } from "./table.js";

/** From the far edge of the felt to the wall. */
const TO_WALL = 430;

export class World extends THREE.Scene {
  room = new Room();
  /** @type {Podium | undefined} */
  podium;
  view;
  table;
  dice;
  sights;
  places;
  #game = new THREE.Group();
  /** Turns with the viewer, so that each seat has the window in front of it. */
  #backdrop = new THREE.Group();
  #candles = put(new THREE.PointLight("#ffc98a", 2.3, 1900, 0), [0, -60, 330]);

  /** @param {View} view */
  constructor(view) {
    super();
    this.view = view;
    this.table = new Table(view.table);
    this.dice = new Dice(view);
    this.sights = new Sights(view);
    this.places = view.seats.map((seat) => new Place(seat));
    this.background = new THREE.Color("#0b0605");
    this.#backdrop.add(this.room, this.#candles, put(new THREE.DirectionalLight("#ffe2c0", 0.75), [0, -1, 0.8]));
    this.#game.add(this.table, this.dice, this.sights, ...this.places);
    this.add(this.#game, this.#backdrop, new THREE.AmbientLight("#ffe6d8", 0.6));
  }

  /** @param {View} view */
  update(view) {
    const { angle, edge } = bearings(view, view.own);
    this.view = view;
    this.#backdrop.rotation.z = angle - Math.PI / 2;
    this.room.position.y = edge + TO_WALL;
    this.table.update(view);
    this.dice.update(view.dice);
    this.places.forEach((place, seat) => {
      place.arrange(view, seat);
      place.update(view.seats[seat]);
    });
  }

  get figures() {
    return [...this.room.onlookers, ...(this.podium?.figures ?? this.places.map((place) => place.figure))];
  }

  /** Clears the table away for the podium. */
  honour() {
    this.podium = put(new Podium(this.view), [0, this.room.position.y - 520, 0]);
    this.#game.visible = false;
    this.#candles.position.y = this.podium.position.y - 600;
    this.#backdrop.add(this.podium);
    return this.podium;
  }

  /**
   * @param {Camera} camera
   * @param {boolean} low
   */
  shot(camera, low) {
    const { ahead, edge } = bearings(this.view, this.view.own);
    if (this.podium) return camera.framing(this.podium.corners, ahead, 9);
    const { width, depth } = this.view.table;
    const { narrow } = camera;
    const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => new THREE.Vector3((x * width) / 2, (y * depth) / 2, 0)));
    const heads = this.places.flatMap(({ figure }) =>
      figure.visible ? [figure.position.clone().setZ(HEAD + 122)] : [],
    );
    const seen = heads.map((head) => (narrow ? head.multiply({ x: 0.84, y: 0.84, z: 1.15 }) : head));
    const ledge = ahead.clone().multiplyScalar(-edge - TO_LEDGE - 40);
    return camera.framing([...corners, ...seen, ledge], ahead, (narrow ? 40 : 30) + (low ? 0 : 8));
  }

  /** @param {number} seconds */
  animate(seconds) {
    this.room.animate(seconds);
    this.table.animate(seconds);
    this.#candles.intensity = 2.3 + 0.12 * Math.sin(7 * seconds) * Math.sin(4.3 * seconds);
  }
}
