// The canvas, and when it is drawn: after a change, and now and then for the rain and the flames.

/** @import { Scene } from "../three/build/three.module.min.js" */

import { Vector3, WebGLRenderer } from "../three/build/three.module.min.js";
import { Camera } from "./camera.js";

/** @param {WebGLRenderingContext | WebGL2RenderingContext} gl */
function isSoftware(gl) {
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  return /swiftshader|llvmpipe|software|basic render/i.test(
    gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
}

export class Screen {
  camera = new Camera();
  /** @type {(() => void)[]} */
  listeners = [];
  #renderer = new WebGLRenderer({ antialias: true });
  canvas = this.#renderer.domElement;
  #software = isSoftware(this.#renderer.getContext());
  #sizes = new ResizeObserver(() => this.#resize());
  #compose;
  #ambience;
  #request = 0;
  #last = 0;
  #resized = false;
  #closed = false;

  /**
   * @param {(seconds: number, elapsed: number) => Scene | undefined} compose sets the scene for a frame
   * @param {() => boolean} lively whether the room moves while nothing else does
   */
  constructor(compose, lively) {
    this.#compose = compose;
    this.#ambience = setInterval(() => lively() && this.redraw(), this.#software ? 400 : 50);
    this.#sizes.observe(this.canvas);
    this.canvas.addEventListener("webglcontextrestored", () => this.redraw());
  }

  #resize() {
    const { clientWidth, clientHeight } = this.canvas;
    if (!clientWidth || !clientHeight) return;
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, this.#software ? 1 : 2));
    this.#renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
    this.#resized = true;
    this.redraw();
  }

  redraw() {
    if (!this.#closed) this.#request ||= requestAnimationFrame((now) => this.#draw(now / 1000));
  }

  /** @param {number} seconds */
  #draw(seconds) {
    this.#request = 0;
    if (!this.canvas.clientWidth) return;
    const scene = this.#compose(seconds, this.#resized ? Infinity : Math.min(0.2, seconds - this.#last));
    if (!scene) return;
    [this.#last, this.#resized] = [seconds, false];
    this.#renderer.render(scene, this.camera);
    this.listeners.forEach((listener) => listener());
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
    clearInterval(this.#ambience);
    cancelAnimationFrame(this.#request);
    this.#sizes.disconnect();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }
}
