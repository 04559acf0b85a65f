// The floor plan: the game's renderer draws it, and over that lies one labelled element for each tile.
import { byId, make, setAttribute, show } from '../dom.js';
import { Renderer } from '../draw/renderer.js';
import { brushesAt, keyOf } from './grid.js';
import { wordsFor } from './palette.js';
import { swatch } from './swatch.js';

/** @import { Pictures } from '../draw/pictures.js' */
/** @import { View } from '../view.js' */
/** @import { Draft } from './draft.js' */
/** @import { Brush } from './grid.js' */
/** @import { Report, Tile } from './rules.js' */

/** The number that tells this tile from others of its kind. @param {Brush | undefined} brush */
function markOf(brush) {
  return brush?.kind === 'gate' ? (brush.schedule ?? 0) + 1 : (brush?.start ?? (brush ? '' : '?'));
}

export class Board {
  element = byId('ed-tiles');
  /** The tile that the keyboard is on. @type {Tile} */
  cursor = { x: 1, y: 1 };
  /** By row and column. @type {(Brush | undefined)[][]} */
  brushes = [];
  /** @type {HTMLElement[][]} */
  #cells = [];
  #canvas = byId('ed-picture', HTMLCanvasElement);
  /** The last that could be drawn. @type {Report | undefined} */
  #report;
  /** @type {{report: Report, renderer: Renderer} | undefined} */
  #drawn;
  #stale = true;
  #measures = new CSSStyleSheet();

  /** @param {Draft} draft @param {Pictures} pictures */
  constructor(draft, pictures) {
    this.draft = draft;
    this.pictures = pictures;
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#measures];
    new ResizeObserver(() => (this.#stale = true)).observe(this.#canvas);
  }

  render() {
    const { report, rules } = this.draft;
    this.element.inert = !report;
    if (!report) {
      return;
    }
    this.#report = report;
    this.#stale = true;
    this.brushes = brushesAt(report.level, rules.stock);
    this.#layOut(report.kitchen);
    const faults = new Map(report.breaches.map(({ tile, message }) => [`${tile?.x} ${tile?.y}`, message]));
    const seated = new Set();
    this.#cells.forEach((row, y) =>
      row.forEach((cell, x) => {
        const brush = this.brushes[y][x];
        const fault = faults.get(`${x} ${y}`);
        // The picture has no cooks, and leaves out a portal that breaks a rule.
        const undrawn = brush?.start ? !seated.has(brush.start) : brush?.kind === 'portal' && fault;
        seated.add(brush?.start);
        this.#label(cell, brush, fault, undrawn ? brush : undefined);
      }),
    );
  }

  /** The tile under a pointer, which may lie outside the plan. @param {MouseEvent} event @returns {Tile} */
  tileAt({ clientX, clientY }) {
    const { left, top, height } = this.element.getBoundingClientRect();
    const size = height / this.#cells.length;
    return { x: Math.floor((clientX - left) / size), y: Math.floor((clientY - top) / size) };
  }

  /** @param {Tile} tile */
  has({ x, y }) {
    return Boolean(this.#cells[y]?.[x]);
  }

  /** Takes the keyboard to a tile, or the nearest that there is. @param {Tile} tile @param {boolean} [focus] */
  moveTo({ x, y }, focus = true) {
    const within = (/** @type {number} */ at, length = 0) => Math.max(0, Math.min(at, length - 1));
    this.#cells[this.cursor.y]?.[this.cursor.x]?.setAttribute('tabindex', '-1');
    this.cursor = { x: within(x, this.#cells[0]?.length), y: within(y, this.#cells.length) };
    const cell = this.#cells[this.cursor.y]?.[this.cursor.x];
    cell?.setAttribute('tabindex', '0');
    if (focus) {
      cell?.focus();
    }
  }

  /** Draws a round in the kitchen, or else the plan if it has changed. @param {number} now @param {View} [round] */
  frame(now, round) {
    const report = this.#report;
    const watching = Boolean(this.element.hidden);
    if (!report || !(round || watching || this.#stale)) {
      return;
    }
    show(this.element, !round);
    // A new renderer needs a frame to learn its size, so a long stroke must let each one draw once.
    const outdated = this.#drawn?.report !== report || watching !== Boolean(round);
    if (!this.#drawn || (outdated && this.#drawn.renderer.camera)) {
      this.#drawn?.renderer.close();
      this.#drawn = { report, renderer: new Renderer(this.#canvas, this.pictures.sprites, report.kitchen) };
    }
    const { renderer, report: shown } = this.#drawn;
    const view = (shown === report && round) || shown.view;
    renderer.draw(view, { own: [], names: view.cooks.map((_, seat) => `Bot ${seat + 1}`), emotes: [] }, now);
    this.#stale = !renderer.camera || shown !== report;
    if (renderer.camera && !round) {
      this.#align(renderer.camera);
    }
  }

  /** Tells the style sheet where the picture's tiles are. @param {import('../draw/camera.js').Camera} camera */
  #align({ left, top, tilePixels, kitchen }) {
    const length = (/** @type {number} */ pixels) =>
      `${(pixels * this.#canvas.clientWidth) / this.#canvas.width}px`;
    this.#measures.replaceSync(
      `#ed-sheet { --left: ${length(left)}; --top: ${length(top)}; --tile: ${length(tilePixels)};
        --columns: ${kitchen.width}; --rows: ${kitchen.height} }`,
    );
  }

  /** @param {{width: number, height: number}} size */
  #layOut({ width, height }) {
    if (height === this.#cells.length && width === this.#cells[0]?.length) {
      return;
    }
    const focused = this.element.contains(document.activeElement);
    const cell = () => make('div', { class: 'tile', role: 'gridcell', tabindex: -1 });
    this.#cells = Array.from({ length: height }, () => Array.from({ length: width }, cell));
    this.element.replaceChildren(...this.#cells.map((row) => make('div', { role: 'row' }, ...row)));
    this.moveTo(this.cursor, focused);
  }

  /** @param {HTMLElement} cell @param {Brush | undefined} brush @param {string | undefined} fault @param {Brush} [pictured] */
  #label(cell, brush, fault, pictured) {
    setAttribute(cell, 'aria-label', wordsFor(brush) + (fault ? `. Problem: ${fault}` : ''));
    setAttribute(cell, 'title', fault ?? '');
    setAttribute(cell, 'data-kind', brush?.kind ?? '');
    setAttribute(cell, 'data-mark', markOf(brush));
    setAttribute(cell, 'data-fault', String(Boolean(fault)));
    if ((cell.dataset.pictured ?? keyOf(undefined)) !== keyOf(pictured)) {
      cell.dataset.pictured = keyOf(pictured);
      cell.replaceChildren(pictured ? swatch(this.pictures, pictured) : '');
    }
  }
}
