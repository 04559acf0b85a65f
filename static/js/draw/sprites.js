// Cuts the SVG sheets into named sprites, and keeps bitmaps of them at the sizes in use.
import { loadAsset } from '../assets.js';

const sheets = ['food', 'kitchen', 'cooks', 'icons', 'hazards', 'shift'];

/**
 * @typedef {object} Sprite
 * @property {HTMLImageElement} image
 * @property {{x: number, y: number, width: number, height: number}} box around its anchor, 64 units a tile
 * @property {DOMStringMap} data the symbol's `data-` attributes
 */
/** @typedef {Map<string, Sprite>} Sprites */

/** @param {SVGSVGElement} sheet @param {SVGSymbolElement} symbol @returns {Promise<[string, Sprite]>} */
async function cut(sheet, symbol) {
  const { x, y, width, height } = symbol.viewBox.baseVal;
  const svg = /** @type {SVGSVGElement} */ (sheet.cloneNode());
  svg.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
  svg.setAttribute('width', String(width));
  svg.setAttribute('height', String(height));
  const shared = symbol.querySelector('use') && sheet.querySelector('defs');
  svg.append(...(shared ? [shared.cloneNode(true)] : []), ...symbol.children);
  const image = new Image();
  // `decode()` would wait for a frame, which a tab opened in the background never gets.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error(`The sprite ${symbol.id} is damaged`));
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  });
  return [symbol.id, { image, box: { x, y, width, height }, data: symbol.dataset }];
}

/** @param {string} name */
async function loadSheet(name) {
  const text = await (await loadAsset(`art/${name}.svg`)).text();
  const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
  const sheet = /** @type {SVGSVGElement} */ (parsed.querySelector('svg'));
  return Promise.all([...sheet.querySelectorAll('symbol')].map((symbol) => cut(sheet, symbol)));
}

/** @returns {Promise<Sprites>} */
export async function loadSprites() {
  return new Map((await Promise.all(sheets.map(loadSheet))).flat());
}

/** @param {number} width @param {number} height in pixels */
export function blankCanvas(width, height) {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return canvas;
}

/** @param {number} width @param {number} height in pixels */
export function blankOffscreen(width, height) {
  const canvas = new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  return /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

/**
 * An `ImageBitmap` is cheaper to draw than a canvas, which is copied aside in case it changes.
 * @param {{image: CanvasImageSource, box: {width: number, height: number}}} picture
 * @param {number} density pixels per unit
 * @param {string} tint multiplied into the picture, if not empty
 */
export function rasterise({ image, box }, density, tint) {
  const context = blankOffscreen(box.width * density, box.height * density);
  const { canvas } = context;
  const { width, height } = canvas;
  context.drawImage(image, 0, 0, width, height);
  const bitmap = canvas.transferToImageBitmap();
  if (!tint) {
    return bitmap;
  }
  context.fillStyle = tint;
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'multiply';
  context.drawImage(bitmap, 0, 0);
  context.globalCompositeOperation = 'destination-in';
  context.drawImage(bitmap, 0, 0);
  return canvas.transferToImageBitmap();
}
