// Draws sprites and labels on a canvas in art units, whatever its size in pixels.
import { Bitmaps } from './bitmaps.js';
import { blankOffscreen, contextOf, rasterise } from './canvas.js';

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
const widestLabel = tile * 3;

/**
 * @typedef {object} Look
 * @property {number} [scale]
 * @property {number} [swell] a scale that changes from frame to frame, and so is not worth a bitmap of its own
 * @property {number} [squash] a further scale, from top to bottom only
 * @property {number} [turn]
 * @property {boolean} [flip]
 * @property {number} [alpha]
 * @property {string} [tint]
 */
/** @typedef {{a: number, b: number, c: number, d: number, e: number, f: number, alpha: number, steady: boolean}} Place */

/** @type {Place} */
const pixels = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0, alpha: 1, steady: true };
const mirrored = { ...pixels, a: -1 };

/** @param {Place} place @param {number} x @param {number} y @param {Look} look @returns {Place} */
function moved({ a, b, c, d, e, f, alpha, steady }, x, y, look) {
  const { scale = 1, swell = 1, squash = 1, turn = 0, flip = false } = look;
  const across = scale * swell * (flip ? -1 : 1);
  const down = scale * swell * squash;
  const cos = Math.cos(turn);
  const sin = Math.sin(turn);
  return {
    a: a * across * cos + c * down * sin,
    b: b * across * cos + d * down * sin,
    c: c * down * cos - a * across * sin,
    d: d * down * cos - b * across * sin,
    e: e + a * x + c * y,
    f: f + b * x + d * y,
    alpha: alpha * (look.alpha ?? 1),
    steady: steady && swell === 1 && squash === 1 && turn === 0 && !flip,
  };
}

/** @param {CanvasRenderingContext2D} context @param {number} size */
function setType(context, size) {
  context.font = `800 ${size}px ${typeface}`;
}

export class Pen {
  /** @type {Map<string, Bitmaps>} */
  #arts = new Map();
  #context;
  /** @type {Place} */
  #place = pixels;
  /** The transform and alpha that the context has. Most sprites need neither changed. */
  #applied = pixels;
  #alpha = 1;
  #snapping = false;

  /**
   * @param {HTMLCanvasElement | OffscreenCanvas} canvas
   * @param {import('./sprites.js').Sprites} sprites
   * @param {number} density pixels per art unit
   */
  constructor(canvas, sprites, density) {
    this.#context = contextOf(canvas);
    this.sprites = sprites;
    this.density = density;
  }

  /** For paths, at the pen's place. It holds until the pen next moves or draws a sprite. */
  get context() {
    return this.#prepared(this.#place, this.#place.alpha);
  }

  /** Clears the canvas and puts the origin at a pixel. @param {number} left @param {number} top */
  begin(left, top) {
    const context = this.#context;
    context.resetTransform();
    context.globalAlpha = this.#alpha = 1;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    this.#applied = pixels;
    this.#place = moved(pixels, left, top, { scale: this.density });
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
  }

  /** Copies a bitmap pixel for pixel, which is several times cheaper than any scaling.
   * @param {HTMLCanvasElement} bitmap @param {number} x @param {number} y */
  paste(bitmap, x, y) {
    const { a: scale, e, f } = this.#place;
    this.#prepared(pixels, 1).drawImage(bitmap, e - Math.round(-x * scale), f - Math.round(-y * scale));
  }

  /** Draws with the origin moved. @param {number} x @param {number} y @param {Look} look @param {() => void} draw */
  at(x, y, look, draw) {
    const outer = this.#place;
    this.#place = moved(outer, x, y, look);
    draw();
    this.#place = outer;
  }

  /** Draws only inside a path. @param {Path2D} path @param {() => void} draw */
  clipped(path, draw) {
    const { context } = this;
    context.save();
    context.clip(path);
    draw();
    context.restore();
    this.#applied = this.#place;
    this.#alpha = this.#place.alpha;
  }

  /** Draws nothing for an unknown name. @param {string} name @param {number} x @param {number} y @param {Look} [look] */
  sprite(name, x, y, look = {}) {
    const sprite = this.sprites.get(name);
    if (sprite) {
      const { tint = '' } = look;
      const key = tint ? `${name} ${tint}` : name;
      const art =
        this.#arts.get(key) ?? this.#keep(key, sprite.box, (density) => rasterise(sprite, density, tint));
      this.#put(art, moved(this.#place, x, y, look), this.#snapping);
    }
  }

  /** For what stands still: upright sprites land on whole pixels, unscaled, which is sharper and several times
   * cheaper without a GPU. What moves would judder. @param {() => void} draw */
  snapped(draw) {
    this.#snapping = true;
    draw();
    this.#snapping = false;
  }

  /**
   * Paths, text and groups of sprites that look the same each time: painted once about the origin, and pasted from then on.
   * @param {string} key @param {number} x @param {number} y
   * @param {() => {width: number, height: number}} measure @param {(pen: Pen) => void} paint
   */
  stamp(key, x, y, measure, paint) {
    let art = this.#arts.get(key);
    if (!art) {
      const { width, height } = measure();
      art = this.#keep(key, { x: -width / 2, y: -height / 2, width, height }, (density) => {
        const canvas = blankOffscreen(width * density, height * density);
        const pen = new Pen(canvas, this.sprites, density);
        pen.begin(canvas.width / 2, canvas.height / 2);
        pen.snapped(() => paint(pen));
        return canvas.transferToImageBitmap();
      });
    }
    this.#put(art, moved(this.#place, x, y, {}), true);
  }

  /** Outlined text. @param {string} text @param {number} x @param {number} y @param {number} size @param {string} colour */
  label(text, x, y, size, colour) {
    const measure = () => {
      setType(this.context, size);
      return { width: Math.min(widestLabel, this.context.measureText(text).width) + size, height: size * 2 };
    };
    this.stamp(`label ${size} ${colour} ${text}`, x, y, measure, ({ context }) => {
      setType(context, size);
      context.lineWidth = size * 0.32;
      context.strokeStyle = palette.ink;
      context.fillStyle = colour;
      context.strokeText(text, 0, 0, widestLabel);
      context.fillText(text, 0, 0, widestLabel);
    });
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

  /** @param {Place} transform @param {number} alpha */
  #prepared(transform, alpha) {
    if (transform !== this.#applied) {
      const { a, b, c, d, e, f } = (this.#applied = transform);
      this.#context.setTransform(a, b, c, d, e, f);
    }
    if (alpha !== this.#alpha) {
      this.#context.globalAlpha = this.#alpha = alpha;
    }
    return this.#context;
  }

  /** @param {string} key @param {Bitmaps['box']} box @param {Bitmaps['render']} render */
  #keep(key, box, render) {
    const art = new Bitmaps(box, this.density, render);
    this.#arts.set(key, art);
    return art;
  }

  /** @param {Bitmaps} art @param {Place} place @param {boolean} maySnap */
  #put(art, place, maySnap) {
    const { box } = art;
    const { a, b, c, d, e, f, alpha } = place;
    if (maySnap && place.steady) {
      this.#prepared(pixels, alpha).drawImage(
        art.upright(a),
        Math.round(e + box.x * a),
        Math.round(f + box.y * a),
      );
      return;
    }
    // Without a GPU, turning a bitmap costs three times as much as scaling one that was turned before.
    const side = Math.sign(a * d - b * c);
    const turned = art.turned(Math.atan2(b, side * a));
    if (!turned) {
      this.#prepared(place, alpha).drawImage(art.upright(), box.x, box.y, box.width, box.height);
      return;
    }
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    const width = turned.width * Math.sqrt(a * a + b * b);
    const height = turned.height * Math.sqrt(c * c + d * d);
    this.#prepared(side < 0 ? mirrored : pixels, alpha).drawImage(
      turned.bitmap,
      side * (e + a * x + c * y) - width / 2,
      f + b * x + d * y - height / 2,
      width,
      height,
    );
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
