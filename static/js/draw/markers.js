// Signs laid over the kitchen: the fixture in reach, progress rings, and arrows to what needs a cook.
import { isAboutToBurn } from '../view.js';
import { drawPortion } from './food.js';
import { centreOf, palette, tile } from './pen.js';

/** @import { Pen } from './pen.js' */
/** @import { Busy, Fixture, Food, Kitchen, View } from '../view.js' */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds */

/** @param {Pen} pen @param {Fixture} fixture @param {string} colour */
export function drawReach(pen, fixture, colour) {
  const { context } = pen;
  context.beginPath();
  context.roundRect(fixture.x * tile + 1, fixture.y * tile - 5, tile - 2, tile - 12, 7);
  context.fillStyle = '#ffffff40';
  context.fill();
  pen.inkedStroke(colour, 3.5);
}

/** @param {Pen} pen */
function paintDial(pen) {
  const { context } = pen;
  context.beginPath();
  context.arc(0, 0, 11.5, 0, 2 * Math.PI);
  context.fillStyle = palette.white;
  context.fill();
  pen.inkedStroke('#e4d9c3', 4.5);
}

/** @param {Pen} pen @param {number} share @param {string} colour @param {string} icon @param {number} [iconScale] */
export function drawRing(pen, share, colour, icon, iconScale = 0.4) {
  pen.stamp('ring dial', 0, 0, () => ({ width: 34, height: 34 }), paintDial);
  const { context } = pen;
  context.lineWidth = 4.5;
  context.beginPath();
  context.arc(0, 0, 11.5, -Math.PI / 2, (share * 2 - 0.5) * Math.PI);
  context.strokeStyle = colour;
  context.stroke();
  pen.sprite(icon, 0, 0, { scale: iconScale });
}

/** @param {Pen} pen @param {string} kind @param {Busy} state @param {number} time */
function drawStatus(pen, kind, state, time) {
  if (isAboutToBurn(state)) {
    const swell = 1.1 + Math.abs(Math.sin(time / 130)) * 0.2;
    pen.at(0, 0, { swell }, () => drawRing(pen, 1 - state.burn, palette.tomato, 'alert'));
  } else if (state.phase === 'cooked') {
    drawRing(pen, 1 - state.burn, palette.leaf, 'tick', 0.48);
  } else if (state.phase === 'cooking') {
    drawRing(pen, state.progress, '#f6903d', 'flame');
  } else if (kind === 'chop_board' && state.progress > 0) {
    drawRing(pen, state.progress, palette.leaf, 'knife');
  } else if (state.phase === 'dirty' || state.progress > 0) {
    drawRing(pen, state.progress, palette.sky, 'drop');
  }
}

/** A bar that appears once food is noticeably past its best. @param {Pen} pen @param {Food | null} food @param {number} x @param {number} y */
export function drawFreshness(pen, food, x, y) {
  if (food && !food.spoiled && food.quality < 0.7) {
    pen.context.beginPath();
    pen.context.moveTo(x - 18, y);
    pen.context.lineTo(x - 18 + (36 * food.quality) / 0.7, y);
    pen.inkedStroke(food.quality < 0.3 ? palette.tomato : palette.butter, 3.5);
  }
}

/** What is in a pot, in small, as broth alone cannot tell it. @param {Pen} pen @param {Food} food */
function drawContents(pen, { parts }) {
  parts.forEach(({ item }, index) => {
    const x = (index - (parts.length - 1) / 2) * 19;
    pen.sprite('badge', x, 0);
    drawPortion(pen, { item, form: 'raw' }, x, 0, 0.36);
  });
}

/** @param {Pen} pen @param {Kitchen} kitchen @param {View} view @param {number} time */
export function drawProgress(pen, kitchen, view, time) {
  for (const state of view.busy) {
    const { kind } = kitchen.fixtures[state.id];
    const { x, y } = centreOf(kitchen.fixtures[state.id]);
    const { food } = state;
    drawFreshness(pen, food, x, y + 9);
    if (food && state.phase !== 'idle' && state.phase !== 'dirty') {
      pen.at(x, y - 43, {}, () => drawContents(pen, food));
    }
    pen.at(x + 23, y - 16, {}, () => drawStatus(pen, kind, state, time));
  }
  for (const { trashing, x, y } of view.cooks) {
    if (trashing > 0) {
      pen.at(x * tile + 26, y * tile - 36, {}, () => drawRing(pen, trashing, palette.tomato, 'trash', 0.28));
    }
  }
}

/**
 * Points at a fixture from beside it, or from the edge of the screen when it is out of view.
 * @param {Pen} pen @param {Fixture} fixture @param {Bounds} bounds @param {string} tint @param {number} time
 */
export function drawPointer(pen, fixture, bounds, tint, time) {
  const target = centreOf(fixture);
  const inset = 26;
  const x = Math.max(bounds.left + inset, Math.min(bounds.right - inset, target.x));
  const y = Math.max(bounds.top + inset, Math.min(bounds.bottom - inset, target.y));
  const inView = x === target.x && y === target.y;
  const fromBelow = target.y - 1.3 * tile < bounds.top;
  const turn = inView ? (fromBelow ? Math.PI : 0) : Math.atan2(x - target.x, target.y - y);
  const gap = inView ? (fromBelow ? 36 : 56) : 0;
  pen.at(x, y, { turn }, () =>
    pen.sprite('arrow', 0, -gap - Math.abs(Math.sin(time / 200)) * 8, { tint, scale: 0.8 }),
  );
}
