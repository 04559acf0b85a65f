// Still pictures for the HUD and the menus, drawn by the same hand as the kitchen.
import { make } from '../dom.js';
import { drawCook } from './cooks.js';
import { drawFood } from './food.js';
import { Pen } from './pen.js';
import { blankCanvas } from './canvas.js';

/** @import { Portion } from '../view.js' */

export class Pictures {
  /** Addresses for images: a canvas would be a layer of its own, paid for in every frame. @type {Map<string, string>} */
  #drawn = new Map();

  /** @param {import('./sprites.js').Sprites} sprites */
  constructor(sprites) {
    this.sprites = sprites;
  }

  /** @param {string} name @param {string} [alt] */
  icon(name, alt = '') {
    return make('img', { class: 'icon', src: this.sprites.get(name)?.url ?? '', alt });
  }

  /** An icon that stays small and shows many times over. Each SVG image is laid out anew whenever what holds it is
   * painted, and a bitmap is not. @param {string} name @param {string} [alt] */
  smallIcon(name, alt = '') {
    const { x = 0, y = 0, width = 1, height = 1 } = this.sprites.get(name)?.box ?? {};
    const draw = (/** @type {Pen} */ pen) =>
      pen.snapped(() => pen.sprite(name, -x - width / 2, -y - height / 2));
    return Object.assign(this.#picture('icon', name, 96, Math.max(width, height), draw), { alt });
  }

  /** @param {number} earned of three */
  stars(earned) {
    const stars = [1, 2, 3].map((nth) => this.icon(nth <= earned ? 'star' : 'star-empty'));
    return make('span', { class: 'stars', role: 'img', 'aria-label': `${earned} of 3 stars` }, ...stars);
  }

  /** @param {Portion[]} parts @param {boolean} plated */
  food(parts, plated) {
    const [units, drop] = plated ? [62, 5] : [46, 1];
    return this.#picture('food', JSON.stringify([parts, plated]), 160, units, (pen) => {
      pen.at(0, drop, {}, () => drawFood(pen, { parts, plated, spoiled: false }));
    });
  }

  /** @param {number} seat @param {import('./cooks.js').Mood} mood */
  cook(seat, mood) {
    const pose = { facing: 'down', speed: 0, food: null, working: false, stunned: false };
    return this.#picture('portrait', `${seat} ${mood}`, 320, 80, (pen) => {
      pen.at(0, 15, {}, () => drawCook(pen, seat, pose, mood, 0));
    });
  }

  /** @param {string} kind @param {string} key @param {number} pixels @param {number} units @param {(pen: Pen) => void} draw */
  #picture(kind, key, pixels, units, draw) {
    let src = this.#drawn.get(key);
    if (!src) {
      const canvas = blankCanvas(pixels, pixels);
      const pen = new Pen(canvas, this.sprites, pixels / units);
      pen.begin(pixels / 2, pixels / 2);
      draw(pen);
      src = canvas.toDataURL();
      this.#drawn.set(key, src);
    }
    return make('img', { class: kind, src, width: pixels, height: pixels, alt: '', draggable: 'false' });
  }
}
