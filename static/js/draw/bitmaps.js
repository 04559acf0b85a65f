// The bitmaps of one picture, made when first needed: one for each size, and one for each angle.
import { blankEasel } from './canvas.js';

/** @typedef {import('./sprites.js').Sprite['box']} Box */
/** @typedef {{bitmap: ImageBitmap, width: number, height: number}} Turned centred on the box's centre */

/** What is resampled as it is drawn keeps this many pixels to each of the canvas's. */
const oversampling = 1.25;
/** A picture's corners move about this many pixels from one kept angle to the next. */
const cornerStep = 2;
const mostAngles = 96;
/** Past this diagonal in pixels, the angles would take too much memory and lie too far apart. */
const largestTurned = 128;

export class Bitmaps {
  /** @type {Map<number, ImageBitmap>} */
  #byWidth = new Map();
  /** @type {Map<number, Turned>} */
  #byAngle = new Map();

  /** @param {Box} box @param {number} density the canvas's @param {(density: number) => ImageBitmap} render */
  constructor(box, density, render) {
    const diagonal = Math.hypot(box.width, box.height) * density;
    this.box = box;
    this.density = density;
    this.render = render;
    this.turnable = diagonal <= largestTurned;
    this.angles = Math.min(mostAngles, Math.ceil((Math.PI * diagonal) / cornerStep));
  }

  /** @param {number} [density] pixels per art unit; by default, enough to be resampled */
  upright(density = this.density * oversampling) {
    const width = Math.max(1, Math.round(this.box.width * density));
    const bitmap = this.#byWidth.get(width) ?? this.render(width / this.box.width);
    this.#byWidth.set(width, bitmap);
    return bitmap;
  }

  /** The picture at the kept angle nearest to one, unless it is too large. @param {number} angle */
  turned(angle) {
    const step = (Math.round((angle / (2 * Math.PI)) * this.angles) + this.angles) % this.angles;
    if (!this.#byAngle.has(step) && this.turnable) {
      this.#byAngle.set(step, this.#turn((step / this.angles) * 2 * Math.PI));
    }
    return this.#byAngle.get(step);
  }

  /** @param {number} angle @returns {Turned} */
  #turn(angle) {
    const { width, height } = this.box;
    if (angle === 0) {
      return { bitmap: this.upright(), width, height };
    }
    const density = this.density * oversampling;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map(Math.abs);
    const upright = this.upright();
    const context = blankEasel(
      (width * cos + height * sin) * density,
      (width * sin + height * cos) * density,
    );
    const { canvas } = context;
    context.translate(canvas.width / 2, canvas.height / 2);
    context.rotate(angle);
    context.scale(density, density);
    context.drawImage(upright, -width / 2, -height / 2, width, height);
    return {
      bitmap: canvas.transferToImageBitmap(),
      width: canvas.width / density,
      height: canvas.height / density,
    };
  }
}
