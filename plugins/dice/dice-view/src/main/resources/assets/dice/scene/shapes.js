// Everything solid is made of a few shapes, stretched and coloured.

/** @import { Object3D, Texture } from "../three/build/three.module.min.js" */

import * as THREE from "../three/build/three.module.min.js";

/** Each reaches 1 from its centre, and any axis of its own is z. */
const SHAPES = {
  ball: new THREE.SphereGeometry(1, 16, 10).rotateX(Math.PI / 2),
  box: new THREE.BoxGeometry(2, 2, 2),
  rod: new THREE.CylinderGeometry(1, 1, 2, 14).rotateX(Math.PI / 2),
  taper: new THREE.CylinderGeometry(0.7, 1, 2, 14).rotateX(Math.PI / 2),
  cone: new THREE.ConeGeometry(1, 2, 12).rotateX(Math.PI / 2),
  ring: new THREE.TorusGeometry(1, 0.3, 8, 18),
  hoop: new THREE.TorusGeometry(1, 0.11, 5, 18),
};

/**
 * A shape, its colour, its centre, how far it reaches along each axis, and how it is turned about each.
 * @typedef {[keyof typeof SHAPES, string, number[], number[], number[]?]} Part
 */

/** @param {Part[]} parts */
export function model(parts) {
  const group = new THREE.Group();
  for (const [shape, color, at, [x, y = x, z = x], [rx = 0, ry = 0, rz = 0] = []] of parts) {
    const mesh = new THREE.Mesh(SHAPES[shape], new THREE.MeshLambertMaterial({ color }));
    mesh.position.fromArray(at);
    mesh.scale.set(x, y, z);
    mesh.rotation.set(rx, ry, rz);
    group.add(mesh);
  }
  return group;
}

/**
 * An unlit picture, lying flat.
 * @param {Texture} map
 * @param {number} width
 * @param {number} height
 * @param {boolean} [transparent]
 */
export function sheet(map, width, height, transparent = false) {
  const material = new THREE.MeshBasicMaterial({ map, transparent, depthWrite: !transparent });
  return new THREE.Mesh(new THREE.PlaneGeometry(width, height), material);
}

/**
 * A flat, see-through ring on the felt, of radius 1.
 * @param {string} color
 * @param {number} inner
 * @param {number} [opacity]
 * @param {number} [arc] in radians
 */
export function ring(color, inner, opacity = 1, arc = 2 * Math.PI) {
  const material = new THREE.MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false });
  return new THREE.Mesh(new THREE.RingGeometry(inner, 1, Math.ceil(10 * arc), 1, 0, arc), material);
}

/**
 * @template {Object3D} T
 * @param {T} object
 * @param {number[]} at
 * @param {number} [tilt] about x, where a quarter turn stands a sheet up
 */
export function put(object, at, tilt = 0) {
  object.position.fromArray(at);
  object.rotation.x = tilt;
  return object;
}

/**
 * Lays a mark over a circle of the felt, or hides it if there is none.
 * @param {Object3D} mark
 * @param {{ x: number, y: number } | undefined} centre
 * @param {number} [radius]
 */
export function lay(mark, centre, radius = 1) {
  mark.visible = Boolean(centre);
  mark.position.set(centre?.x ?? 0, centre?.y ?? 0, 1);
  mark.scale.set(radius, radius, 1);
}
