// Draws portions and dishes. The art decides how a dish looks; no ingredient is named here.
import { palette, scatter } from './pen.js';

/** @import { Pen } from './pen.js' */
/** @import { Food, Portion } from '../view.js' */

/** Where one to four portions lie, as x, y and scale. */
const heaps = [
  [[0, 0, 1]],
  [
    [-9, -2, 0.85],
    [9, 2, 0.85],
  ],
  [
    [0, -8, 0.74],
    [-11, 3, 0.74],
    [11, 4, 0.74],
  ],
  [
    [-10, -8, 0.68],
    [10, -7, 0.68],
    [-10, 5, 0.68],
    [10, 6, 0.68],
  ],
];

/** @param {Pen} pen @param {string} item */
export function tintOf(pen, item) {
  return pen.sprites.get(`${item}-raw`)?.data.tint ?? `hsl(${scatter(item) % 360} 70% 68%)`;
}

/** @param {Pen} pen @param {Portion} portion */
function spriteName(pen, { item, form }) {
  return pen.sprites.has(`${item}-${form}`) ? `${item}-${form}` : `any-${form}`;
}

/** @param {Pen} pen @param {Portion} portion @param {number} x @param {number} y @param {number} scale */
export function drawPortion(pen, portion, x, y, scale) {
  const name = spriteName(pen, portion);
  if (name.startsWith('any-')) {
    pen.sprite(name, x, y, { scale, tint: tintOf(pen, portion.item) });
    pen.label(([...portion.item][0] ?? '').toUpperCase(), x, y + 2 * scale, 15 * scale, palette.white);
  } else {
    pen.sprite(name, x, y, { scale });
  }
}

/** @param {Pen} pen @param {Portion[]} parts */
function drawHeap(pen, parts) {
  heaps[parts.length - 1]?.forEach(([x, y, scale], index) => drawPortion(pen, parts[index], x, y, scale));
}

/** Broth with a piece of each portion afloat, so that they can be counted. @param {Pen} pen @param {Portion[]} parts */
export function drawBroth(pen, parts) {
  pen.sprite('broth', 0, 0, { tint: tintOf(pen, parts[0].item) });
  parts.forEach(({ item }, index) => {
    const x = (index - (parts.length - 1) / 2) * 12;
    drawPortion(pen, { item, form: 'chopped' }, x, index % 2 ? 1 : -2, 0.4);
  });
}

/** @param {Pen} pen @param {Portion} bun @param {Portion[]} fillings */
function drawStack(pen, bun, fillings) {
  pen.sprite(`${bun.item}-base`, 0, 2);
  pen.at(0, 0, { scale: 1.1, squash: 0.6 }, () =>
    fillings.forEach((filling, index) => drawPortion(pen, filling, 0, -3 - index * 7, 1)),
  );
  pen.sprite(`${bun.item}-top`, 0, -3 - fillings.length * 4.5, { scale: 0.92 });
}

/** Draws a food about the origin. @param {Pen} pen @param {Pick<Food, 'parts' | 'plated' | 'spoiled'>} food */
export function drawFood(pen, { parts, plated, spoiled }) {
  const isSoup = parts.every((part) => pen.sprites.get(spriteName(pen, part))?.data.soup !== undefined);
  const bun = parts.find(({ item }) => pen.sprites.has(`${item}-top`));
  if (plated && isSoup && !spoiled) {
    pen.sprite('bowl', 0, 0);
    pen.at(0, -4, {}, () => drawBroth(pen, parts));
    return;
  }
  if (plated) {
    pen.sprite('plate', 0, 2);
  }
  if (spoiled) {
    pen.sprite('spoiled', 0, -1);
  } else if (plated && bun && parts.length > 1) {
    drawStack(
      pen,
      bun,
      parts.filter((part) => part !== bun),
    );
  } else {
    pen.at(0, -1, { scale: plated ? 0.92 : 1 }, () => drawHeap(pen, parts));
  }
}
