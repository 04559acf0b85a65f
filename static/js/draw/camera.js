// Fits the kitchen to the canvas, or follows a cook when its tiles would be too small to read.
import { margin } from './backdrop.js';
import { tile } from './pen.js';

const smallestTile = 28;
const followingTile = 36;
const followLagMs = 120;

/** @typedef {{width: number, height: number}} Size */

export class Camera {
  /** The canvas pixel of the kitchen's top left corner. */
  left = 0;
  top = 0;
  #placed = false;

  /**
   * @param {Size} kitchen in tiles
   * @param {Size} canvas in device pixels
   * @param {number} pixelRatio
   * @param {boolean} mayFollow
   */
  constructor(kitchen, canvas, pixelRatio, mayFollow) {
    const border = (2 * margin) / tile;
    const fit = Math.min(canvas.width / (kitchen.width + border), canvas.height / (kitchen.height + border));
    this.kitchen = kitchen;
    this.canvas = canvas;
    this.follows = mayFollow && fit < smallestTile * pixelRatio;
    // Whole pixels to a tile leave no seams between them.
    this.tilePixels = Math.max(1, Math.floor(this.follows ? followingTile * pixelRatio : fit));
    this.density = this.tilePixels / tile;
  }

  /** @param {{x: number, y: number} | undefined} focus in tiles @param {number} elapsedMs */
  track(focus, elapsedMs) {
    const { kitchen, canvas } = this;
    const ease = this.#placed ? 1 - Math.exp(-elapsedMs / followLagMs) : 1;
    this.left += (this.#corner(canvas.width, kitchen.width, focus?.x) - this.left) * ease;
    this.top += (this.#corner(canvas.height, kitchen.height, focus?.y) - this.top) * ease;
    this.#placed = true;
  }

  /** What the canvas shows, in art units. */
  get bounds() {
    const { left, top, canvas, density } = this;
    const [right, bottom] = [(canvas.width - left) / density, (canvas.height - top) / density];
    return { left: -left / density, top: -top / density, right, bottom };
  }

  /** @param {number} pixels @param {number} tiles @param {number} [focus] */
  #corner(pixels, tiles, focus = tiles / 2) {
    const spare = pixels - tiles * this.tilePixels;
    const edge = margin * this.density;
    if (spare >= 2 * edge - 1) {
      return spare / 2;
    }
    return Math.max(spare - edge, Math.min(edge, pixels / 2 - focus * this.tilePixels));
  }
}
