// Draws a view of a kitchen, layer by layer. It knows nothing of where the view came from.
import { prefersCalm } from '../dom.js';
import { isAboutToBurn } from '../view.js';
import { margin, paintBackdrop } from './backdrop.js';
import { Camera } from './camera.js';
import { drawCook, seats } from './cooks.js';
import { Effects } from './effects.js';
import { drawFixtures } from './fixtures.js';
import { drawFloorHazards, drawHighHazards, drawWake } from './hazards.js';
import { drawFreshness, drawPointer, drawProgress, drawReach } from './markers.js';
import { Pen, palette, tile } from './pen.js';
import { rehearse } from './rehearsal.js';
import { Surfaces } from './surfaces.js';

/** @import { Kitchen, View } from '../view.js' */

/**
 * @typedef {object} Viewpoint who is looking
 * @property {number[]} own the seats played here; the camera may follow a lone one
 * @property {string[]} names by seat
 * @property {(string | undefined)[]} emotes by seat, those now showing
 * @property {number} [pointAt] a fixture that a hint is about
 */

/** Past this many pixels to a CSS pixel, a phone pays for sharpness that nobody sees. */
const sharpest = 2;
const findYourselfTicks = 20;
const rehearsalMs = 3;

/** The whole CSS pixels that a box covers, so that the canvas is shown without resampling.
 * @param {DOMRectReadOnly} box @param {Element} element */
function snapped({ width, height }, element) {
  const { left, top } = element.getBoundingClientRect();
  return {
    width: Math.round(left + width) - Math.round(left),
    height: Math.round(top + height) - Math.round(top),
  };
}

export class Renderer {
  /** @type {{key: string, camera: Camera, pen: Pen, backdrop: HTMLCanvasElement, rehearsal?: Generator} | undefined} */
  #fitted;
  #size = { width: 0, height: 0 };
  #observer = new ResizeObserver(([{ contentRect }]) => (this.#size = snapped(contentRect, this.canvas)));
  #drawnAt = 0;

  /**
   * @param {HTMLCanvasElement} canvas sized by the style sheet
   * @param {import('./sprites.js').Sprites} sprites
   * @param {Kitchen} kitchen
   */
  constructor(canvas, sprites, kitchen) {
    this.canvas = canvas;
    this.sprites = sprites;
    this.kitchen = kitchen;
    this.effects = new Effects(kitchen, prefersCalm);
    this.surfaces = new Surfaces(kitchen.surfaces);
    this.#observer.observe(canvas);
  }

  close() {
    this.#observer.disconnect();
  }

  /** For drawing over the latest frame. */
  get pen() {
    return this.#fitted?.pen;
  }

  get camera() {
    return this.#fitted?.camera;
  }

  /** For a frame with time to spare, before it is drawn. @param {View} view */
  rehearse({ cooks }) {
    const fitted = this.#fitted;
    if (fitted) {
      fitted.rehearsal ??= rehearse(fitted.pen, this.kitchen, cooks.length);
      const until = performance.now() + rehearsalMs;
      for (let done = false; !done && performance.now() < until;) {
        done = Boolean(fitted.rehearsal.next().done);
      }
    }
  }

  /** @param {View} view @param {Viewpoint} viewpoint @param {number} now in milliseconds */
  draw(view, viewpoint, now) {
    const { kitchen, effects } = this;
    const { own, pointAt } = viewpoint;
    view.events.forEach((event) => effects.play(event, view, own.includes(event.cook ?? -1), now));
    if (this.#size.width < 1 || this.#size.height < 1) {
      return;
    }
    const { camera, pen, backdrop } = this.#fit(own.length === 1);
    const time = prefersCalm() ? 0 : now;
    camera.track(view.cooks[own[0]], now - this.#drawnAt);
    this.#drawnAt = now;
    effects.simmer(pen, view, now);

    pen.begin(Math.round(camera.left), Math.round(camera.top));
    pen.paste(backdrop, -margin, -margin);
    pen.snapped(() => effects.drawStains(pen));
    this.surfaces.draw(pen, view.hazards, time);
    pen.snapped(() => drawFloorHazards(pen, view, time));
    for (const seat of own) {
      const fixture = kitchen.fixtures[view.cooks[seat]?.reach ?? -1];
      if (fixture) {
        drawReach(pen, fixture, seats[seat].colour);
      }
    }
    pen.snapped(() => drawFixtures(pen, kitchen, view, time));
    this.#drawCooks(pen, view, viewpoint, now, time);
    pen.snapped(() => drawProgress(pen, kitchen, view, time));
    drawHighHazards(pen, kitchen, view, own, time);
    effects.drawAbove(pen, camera.bounds, now);
    if (pointAt !== undefined) {
      drawPointer(pen, kitchen.fixtures[pointAt], camera.bounds, palette.butter, time);
    }
    const flames = view.hazards.fires.filter(({ lit }) => lit).map(({ fixture }) => ({ id: fixture }));
    for (const { id } of [...view.busy.filter(isAboutToBurn), ...flames]) {
      drawPointer(pen, kitchen.fixtures[id], camera.bounds, palette.tomato, time);
    }
  }

  /** @param {Pen} pen @param {View} view @param {Viewpoint} viewpoint @param {number} now @param {number} time */
  #drawCooks(pen, view, { own, names, emotes }, now, time) {
    const backToFront = [...view.cooks.entries()].sort(([, a], [, b]) => a.y - b.y);
    for (const [seat, cook] of backToFront) {
      pen.at(cook.x * tile, cook.y * tile, {}, () => {
        if (own.includes(seat)) {
          pen.sprite('halo', 0, 14, { tint: seats[seat].colour });
        }
        drawWake(pen, cook);
        drawCook(pen, seat, cook, this.effects.moodOf(seat, view, now), time);
      });
    }
    for (const [seat, cook] of backToFront) {
      pen.at(cook.x * tile, cook.y * tile, {}, () => {
        const colour = own.includes(seat) ? palette.white : seats[seat].colour;
        pen.label(names[seat] ?? '', 0, 32, Math.max(10, (9 * this.#pixelRatio) / pen.density), colour);
        drawFreshness(pen, cook.food, 0, 22);
        if (own.includes(seat) && view.tick < findYourselfTicks) {
          pen.sprite('arrow', 0, -70 - Math.abs(Math.sin(time / 200)) * 8, {
            tint: seats[seat].colour,
            scale: 0.8,
          });
        }
        if (emotes[seat]) {
          pen.sprite('bubble', 24, -60, { scale: 0.8 });
          pen.sprite(`emote-${emotes[seat]}`, 24, -60, { scale: 0.6 });
        }
      });
    }
  }

  get #pixelRatio() {
    return Math.min(devicePixelRatio, sharpest);
  }

  /** Repaints the backdrop when the canvas has changed size. @param {boolean} mayFollow */
  #fit(mayFollow) {
    const { canvas, kitchen, sprites } = this;
    const width = Math.round(this.#size.width * this.#pixelRatio);
    const height = Math.round(this.#size.height * this.#pixelRatio);
    const key = `${width} ${height} ${mayFollow}`;
    if (this.#fitted?.key !== key) {
      const cameraFor = (/** @type {number} */ across) =>
        new Camera(kitchen, { width: across, height }, this.#pixelRatio, mayFollow);
      // Empty pixels cost time in every frame. Where the style sheet centres a narrower bitmap, they are left out.
      const spare = Math.max(0, width - (kitchen.width + 2) * cameraFor(width).tilePixels);
      const trim = getComputedStyle(canvas).objectFit === 'contain' ? spare - (spare % 2) : 0;
      const camera = cameraFor(width - trim);
      Object.assign(canvas, camera.canvas);
      const backdrop = paintBackdrop(kitchen, sprites, camera.density);
      this.#fitted = { key, camera, backdrop, pen: new Pen(canvas, sprites, camera.density) };
    }
    return this.#fitted;
  }
}
