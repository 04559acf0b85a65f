// Cuts the SVG sheets into named sprites.
import { loadAsset } from '../assets.js';
import { setAttributes, shape } from '../dom.js';

const sheets = ['food', 'kitchen', 'cooks', 'icons', 'hazards', 'shift'];

/** An SVG image is a whole document, and Chromium visits every document after every task. An image for each
 * sprite took a fifth of each frame, and one for a whole sheet would be slow to draw from. */
const spritesPerStrip = 12;
/** Between the sprites of a strip, so that none bleeds into the next. */
const gap = 8;

/**
 * @typedef {object} Sprite
 * @property {{x: number, y: number, width: number, height: number}} box around its anchor, 64 units a tile
 * @property {DOMStringMap} data the symbol's `data-` attributes
 * @property {string} url of an image of it alone
 * @property {HTMLImageElement} strip a column of sprites, a pixel to a unit
 * @property {number} top its place in the strip
 */
/** @typedef {Map<string, Sprite>} Sprites */

/** A column of symbols as an image's address, and where each stands in it.
 * @param {SVGSVGElement} sheet @param {SVGSymbolElement[]} symbols */
function stack(sheet, symbols) {
  const svg = /** @type {SVGSVGElement} */ (sheet.cloneNode());
  const shared = symbols.some((symbol) => symbol.querySelector('use')) && sheet.querySelector('defs');
  svg.append(shared ? shared.cloneNode(true) : '');
  const size = { width: 0, height: -gap };
  const tops = symbols.map((symbol) => {
    const { x, y, width, height } = symbol.viewBox.baseVal;
    const top = size.height + gap;
    const cell = svg.appendChild(
      shape('svg', { y: top, width, height, viewBox: `${x} ${y} ${width} ${height}` }),
    );
    cell.append(...[...symbol.children].map((child) => child.cloneNode(true)));
    size.width = Math.max(size.width, width);
    size.height = top + height;
    return top;
  });
  setAttributes(svg, { ...size, viewBox: `0 0 ${size.width} ${size.height}` });
  return {
    url: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`,
    tops,
  };
}

/** @param {SVGSVGElement} sheet @param {SVGSymbolElement[]} symbols @returns {Promise<[string, Sprite][]>} */
async function cut(sheet, symbols) {
  const { url, tops } = stack(sheet, symbols);
  const strip = new Image();
  // `decode()` would wait for a frame, which a tab opened in the background never gets.
  await new Promise((resolve, reject) => {
    strip.onload = resolve;
    strip.onerror = () => reject(new Error(`The sprites from ${symbols[0].id} on are damaged`));
    strip.src = url;
  });
  return symbols.map((symbol, index) => {
    const { x, y, width, height } = symbol.viewBox.baseVal;
    let alone = '';
    const sprite = {
      box: { x, y, width, height },
      data: symbol.dataset,
      strip,
      top: tops[index],
      get url() {
        return (alone ||= stack(sheet, [symbol]).url);
      },
    };
    return [symbol.id, sprite];
  });
}

/** @param {string} name */
async function loadSheet(name) {
  const text = await (await loadAsset(`art/${name}.svg`)).text();
  const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
  const sheet = /** @type {SVGSVGElement} */ (parsed.querySelector('svg'));
  const symbols = [...sheet.querySelectorAll('symbol')];
  const strips = Array.from({ length: Math.ceil(symbols.length / spritesPerStrip) }, (_, nth) =>
    cut(sheet, symbols.slice(nth * spritesPerStrip, (nth + 1) * spritesPerStrip)),
  );
  return (await Promise.all(strips)).flat();
}

/** @returns {Promise<Sprites>} */
export async function loadSprites() {
  return new Map((await Promise.all(sheets.map(loadSheet))).flat());
}
