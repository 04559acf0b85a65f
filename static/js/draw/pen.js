// Draws sprites and labels on a canvas in art units, whatever its size in pixels.
import { contextOf, rasterise } from './sprites.js';

/** Art units to a tile. */
export const tile = 64;

export const palette = {
  ink: '#43282b',
  cream: '#fff6e0',
  white: '#fffdf7',
  butter: '#ffd25e',
  tomato: '#e8503a',
  leaf: '#5cb946',
  sky: '#5aa9e6',
  smoke: '#4a4448',
};

const typeface = 'ui-rounded, "Arial Rounded MT Bold", Nunito, "Trebuchet MS", system-ui, sans-serif';

/** @typedef {{scale?: number, turn?: number, flip?: boolean, alpha?: number, tint?: string}} Look */

export class Pen {
  /** @type {Map<string, HTMLCanvasElement>} */
  #bitmaps = new Map();
  #snapping = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('./sprites.js').Sprites} sprites
   * @param {number} density pixels per art unit
   */
  constructor(canvas, sprites, density) {
    this.context = contextOf(canvas);
    this.sprites = sprites;
    this.density = density;
  }

  /** Clears the canvas and puts the origin at a pixel. @param {number} left @param {number} top */
  begin(left, top) {
    const { context, density } = this;
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.setTransform(density, 0, 0, density, left, top);
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
  }

  /** Copies a bitmap pixel for pixel, which is several times cheaper than any scaling.
   * @param {HTMLCanvasElement} bitmap @param {number} x @param {number} y */
  paste(bitmap, x, y) {
    const { context, density } = this;
    const transform = context.getTransform();
    context.resetTransform();
    context.drawImage(bitmap, transform.e - Math.round(-x * density), transform.f - Math.round(-y * density));
    context.setTransform(transform);
  }

  /** Draws with the origin moved. @param {number} x @param {number} y @param {Look} look @param {() => void} draw */
  at(x, y, { scale = 1, turn = 0, flip = false, alpha = 1 }, draw) {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.scale(flip ? -scale : scale, scale);
    context.rotate(turn);
    context.globalAlpha *= alpha;
    draw();
    context.restore();
  }

  /** Draws nothing for an unknown name. @param {string} name @param {number} x @param {number} y @param {Look} [look] */
  sprite(name, x, y, look = {}) {
    const sprite = this.sprites.get(name);
    if (!sprite) {
      return;
    }
    const { context } = this;
    const { box } = sprite;
    const bitmapAt = (/** @type {number} */ density) => {
      const width = Math.max(1, Math.round(box.width * density));
      const key = `${name} ${width} ${look.tint}`;
      const bitmap = this.#bitmaps.get(key) ?? rasterise(sprite, width / box.width, look.tint ?? '');
      this.#bitmaps.set(key, bitmap);
      return bitmap;
    };
    this.at(x, y, look, () => {
      const place = this.#snapping && context.getTransform();
      if (place && place.b === 0 && place.a === place.d) {
        context.resetTransform();
        context.drawImage(
          bitmapAt(place.a),
          Math.round(place.e + box.x * place.a),
          Math.round(place.f + box.y * place.a),
        );
      } else {
        context.drawImage(bitmapAt(this.density * 1.25), box.x, box.y, box.width, box.height);
      }
    });
  }

  /** For what stands still: upright sprites land on whole pixels, unscaled, which is sharper and several times
   * cheaper without a GPU. What moves would judder. @param {() => void} draw */
  snapped(draw) {
    this.#snapping = true;
    draw();
    this.#snapping = false;
  }

  /** Outlined text. @param {string} text @param {number} x @param {number} y @param {number} size @param {string} colour */
  label(text, x, y, size, colour) {
    const { context } = this;
    context.font = `800 ${size}px ${typeface}`;
    context.lineWidth = size * 0.32;
    context.strokeStyle = palette.ink;
    context.fillStyle = colour;
    context.strokeText(text, x, y, tile * 3);
    context.fillText(text, x, y, tile * 3);
  }

  /** Strokes the current path in a colour, with an ink edge. @param {string} colour @param {number} width */
  inkedStroke(colour, width) {
    const { context } = this;
    context.strokeStyle = palette.ink;
    context.lineWidth = width + 3;
    context.stroke();
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
}

/** The centre of a tile, in art units. @param {{x: number, y: number}} place */
export function centreOf({ x, y }) {
  return { x: (x + 0.5) * tile, y: (y + 0.5) * tile };
}

/** A stable number for some text, to vary the art without a random draw. @param {string} text */
export function scatter(text) {
  return (
    [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 8
  );
}
