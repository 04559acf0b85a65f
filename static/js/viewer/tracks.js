// The timeline: a lane of inputs and events for each cook, one for the kitchen, the failure and the playhead.
import { byId, setAttribute } from '../dom.js';
import { seats } from '../draw/cooks.js';
import { palette } from '../draw/pen.js';
import { blankCanvas, contextOf } from '../draw/canvas.js';
import { bits } from './tape.js';

/** @import { Tape } from './tape.js' */

export const legend =
  'Line: steering · block: a button down · ▲ a dish served · ✕ a setback · ● any other event';

const gutter = 58;
const rightEdge = 10;
const rulerHeight = 16;
const dim = '#b3cdca';
const alarm = '#ff8a7a';
const setbacks = new Set(['denied', 'burnt', 'spoiled', 'wasted', 'stunned', 'order_missed', 'ignited']);

/** @param {string} type */
function markOf(type) {
  if (type.endsWith('served')) {
    return { sign: '▲', colour: palette.butter, size: 12 };
  }
  return setbacks.has(type)
    ? { sign: '✕', colour: alarm, size: 10 }
    : { sign: '●', colour: palette.white, size: 7 };
}

/** The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`. @param {number} least */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

export class TrackView {
  #canvas = byId('tracks', HTMLCanvasElement);
  #from = 0;
  #span = 1;
  #width = 0;
  /** All but the playhead, kept until what it shows changes. @type {{key: string, image: HTMLCanvasElement} | undefined} */
  #lanes;

  /** @param {Tape} tape */
  constructor(tape) {
    this.tape = tape;
    setAttribute(this.#canvas, 'data-cooks', tape.recording.cooks);
  }

  /** The tick under a pointer. @param {number} offsetX */
  tickAt(offsetX) {
    const share = (offsetX - gutter) / (this.#width - gutter - rightEdge);
    return Math.round(this.#from + Math.max(0, Math.min(1, share)) * this.#span);
  }

  /** @param {number} time in ticks @param {number} mostTicks how many to show at once */
  draw(time, mostTicks) {
    const { outcome, forkedAt } = this.tape;
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (width <= gutter + rightEdge) {
      return;
    }
    const span = Math.max(1, Math.min(mostTicks, outcome.ticks));
    const inView = span === this.#span && time >= this.#from && time <= this.#from + span;
    this.#from = Math.max(
      0,
      Math.min(inView ? this.#from : Math.round(time - span / 2), outcome.ticks - span),
    );
    [this.#span, this.#width] = [span, width];

    const key = [this.#from, span, width, height, devicePixelRatio, outcome.hash, forkedAt].join();
    if (this.#lanes?.key !== key) {
      this.#lanes = { key, image: this.#paintLanes(height) };
    }
    const { image } = this.#lanes;
    Object.assign(this.#canvas, { width: image.width, height: image.height });
    const context = contextOf(this.#canvas);
    context.drawImage(image, 0, 0);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.fillStyle = palette.butter;
    context.fillRect(this.#x(time) - 1, rulerHeight - 2, 2, height);
  }

  /** @param {number} tick */
  #x(tick) {
    return gutter + ((tick - this.#from) / this.#span) * (this.#width - gutter - rightEdge);
  }

  /** @param {number} height */
  #paintLanes(height) {
    const image = blankCanvas(this.#width * devicePixelRatio, height * devicePixelRatio);
    const context = contextOf(image);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.textBaseline = 'middle';
    context.font = '700 11px system-ui, sans-serif';
    const room = this.#width - gutter - rightEdge;
    const columns = Math.min(room, this.#span);
    const { held, marks } = this.tape.tracks(this.#from, this.#from + this.#span, columns);
    const lane = (height - rulerHeight) / (held.length + 1);
    const middleOf = (/** @type {number} */ seat) =>
      rulerHeight + ((seat < 0 ? held.length : seat) + 0.5) * lane;
    for (const seat of [...held.keys(), -1]) {
      const middle = middleOf(seat);
      context.fillStyle = '#00000038';
      context.fillRect(gutter, middle - lane / 2 + 1, room, lane - 2);
      context.fillStyle = seats[seat]?.colour ?? dim;
      context.fillText(seat < 0 ? 'Kitchen' : `Cook ${seat}`, 0, middle);
      held[seat]?.forEach((down, column) => {
        const [left, right] = [column, column + 1].map((edge) =>
          Math.round(gutter + (edge * room) / columns),
        );
        const thickness = down & ~bits.move ? lane - 6 : down && 2;
        context.globalAlpha = thickness > 2 ? 0.55 : 1;
        context.fillRect(left, middle - thickness / 2, right - left, thickness);
      });
      context.globalAlpha = 1;
    }
    this.#paintRuler(context, height);
    context.textAlign = 'center';
    for (const { tick, type, cook } of marks) {
      const { sign, colour, size } = markOf(type);
      context.font = `700 ${size}px system-ui, sans-serif`;
      context.fillStyle = colour;
      context.fillText(sign, this.#x(tick), middleOf(cook));
    }
    return image;
  }

  /** @param {CanvasRenderingContext2D} context @param {number} height */
  #paintRuler(context, height) {
    const step = roundStep((80 * this.#span) / (this.#width - gutter));
    const to = this.#from + this.#span;
    context.textAlign = 'center';
    context.fillStyle = dim;
    for (let tick = Math.ceil(this.#from / step) * step; tick <= to; tick += step) {
      context.fillText(String(tick), Math.min(this.#x(tick), this.#width - 20), 6);
      context.fillRect(this.#x(tick), rulerHeight - 4, 1, 4);
    }
    const flag = (
      /** @type {number | undefined} */ tick,
      /** @type {string} */ label,
      /** @type {string} */ colour,
    ) => {
      if (tick !== undefined && tick >= this.#from && tick <= to) {
        const left = Math.max(0, this.#x(tick) - 72);
        context.fillStyle = colour;
        context.fillRect(this.#x(tick) - 3, 0, 6, height);
        context.fillRect(left, 0, 75, rulerHeight - 2);
        context.fillStyle = '#fff';
        context.fillText(label, left + 37, 7.5);
      }
    };
    flag(this.tape.forkedAt, 'take-over', '#2673b3');
    flag(this.tape.failureTick, 'failure', '#c93a27');
  }
}
