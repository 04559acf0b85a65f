// The first drawing of anything makes its bitmaps, which costs a hundred times as much as drawing them.
// A rehearsal pays for the most common ones before the round starts, so that play does not stutter.
import { drawCook } from './cooks.js';
import { effects } from './effects.js';
import { drawFood } from './food.js';

/** @import { Pen } from './pen.js' */
/** @import { Kitchen } from '../view.js' */

/** Moments across one stride and one wag of a tail, in milliseconds. */
const moments = Array.from({ length: 12 }, (_, step) => step * 110);

/** Scribbles over the canvas, and yields after each small step.
 * @param {Pen} pen @param {Kitchen} kitchen @param {number} crew */
export function* rehearse(pen, kitchen, crew) {
  for (let seat = 0; seat < crew; seat += 1) {
    for (const facing of ['down', 'right', 'up']) {
      for (const time of moments) {
        yield drawCook(pen, seat, { facing, speed: 1, food: null, working: false, stunned: false }, '', time);
      }
    }
  }
  for (const { parts } of [...new Set(kitchen.menu)].map((id) => kitchen.recipes[id])) {
    const stages = parts.flatMap((part) => [
      ...part.steps.map(({ takes }) => ({ ...part, form: takes })),
      part,
    ]);
    for (const food of [
      { parts, plated: true },
      ...stages.map((part) => ({ parts: [part], plated: false })),
    ]) {
      const draw = () => drawFood(pen, { ...food, spoiled: false });
      yield draw();
      yield pen.snapped(draw);
    }
  }
  for (const { sprite, tints = [''] } of Object.values(effects).flatMap(({ burst }) => burst ?? [])) {
    yield tints.forEach((tint) => pen.sprite(sprite, 0, 0, { tint }));
  }
}
