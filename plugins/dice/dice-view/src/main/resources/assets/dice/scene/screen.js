// The canvas, and when it is drawn: after a change, and now and then for the rain and the flames.

/** @import { Scene } from "../three/build/three.module.min.js" */

import { Vector3, WebGLRenderer } from "../three/build/three.module.min.js";
import { Camera } from "./camera.js";

/**
 * Without a GPU a frame costs by its pixels. There a moving picture is drawn coarsely, a still one is drawn once more
 * finely, and the room moves only while something else does.
 */
const MOVING_PIXELS = 240_000;
const FINE = 1.5;
const STILL_MS = 350;
const AMBIENT_MS = 50;

function isSoftware() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const name = gl?.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

export class Screen {
  camera = new Camera();
  /** @type {(() => void)[]} */
  listeners = [];
  #software = isSoftware();
  #renderer = new WebGLRenderer({ antialias: !this.#software });
  canvas = this.#renderer.domElement;
  #sizes = new ResizeObserver(() => this.redraw());
  #compose;
  #lively;
  #request = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idle;
  #last = 0;
  #closed = false;

  /**
   * @param {(seconds: number, elapsed: number) => Scene | undefined} compose sets the scene for a frame
   * @param {() => boolean} lively whether the room moves while nothing else does
   */
  constructor(compose, lively) {
    this.#compose = compose;
    this.#lively = lively;
    this.#sizes.observe(this.canvas);
    this.canvas.addEventListener("webglcontextrestored", () => this.redraw());
  }

  redraw(still = false) {
    clearTimeout(this.#idle);
    if (!this.#closed) this.#request ||= requestAnimationFrame((now) => this.#draw(now / 1000, still));
  }

  /**
   * @param {number} seconds
   * @param {boolean} still
   */
  #draw(seconds, still) {
    this.#request = 0;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return;
    const reshaped = this.camera.aspect !== width / height;
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    const scene = this.#compose(seconds, reshaped || !this.#last ? Infinity : Math.min(0.2, seconds - this.#last));
    if (!scene) return;
    this.#last = seconds;
    const coarse = Math.min(FINE, Math.sqrt(MOVING_PIXELS / (width * height)));
    const ratio = this.#software ? (still ? FINE : coarse) : Math.min(devicePixelRatio, 2);
    const [across, down] = [width, height].map((length) => Math.round(length * ratio));
    if (across !== this.canvas.width || down !== this.canvas.height) this.#renderer.setSize(across, down, false);
    this.#renderer.render(scene, this.camera);
    this.listeners.forEach((listener) => listener());
    if (this.#request || (this.#software ? still : !this.#lively())) return;
    this.#idle = setTimeout(() => this.redraw(true), this.#software ? STILL_MS : AMBIENT_MS);
  }

  /**
   * Where a point is in the picture, in pixels.
   * @param {Vector3} point
   */
  project(point) {
    const { x, y } = point.clone().project(this.camera);
    return { x: ((1 + x) * this.canvas.clientWidth) / 2, y: ((1 - y) * this.canvas.clientHeight) / 2 };
  }

  /**
   * The point of the table's plane that is under the pointer. One above the horizon is taken as far away.
   * @param {MouseEvent} event
   */
  ground({ x, y }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const eye = this.camera.position;
    const ray = new Vector3((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height, 0).unproject(this.camera);
    ray.sub(eye).normalize();
    return eye.clone().addScaledVector(ray, eye.z / Math.max(0.02, -ray.z));
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#idle);
    cancelAnimationFrame(this.#request);
    this.#sizes.disconnect();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }
}
