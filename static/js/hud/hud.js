// The figures around the kitchen. It reads a view once a frame, and writes only what changed.
import { byId, pulse, setAttribute, setText, show } from '../dom.js';
import { isAboutToBurn } from '../view.js';
import { clockText } from '../words.js';
import { raiseHostileWarnings } from './hostile_advice.js';
import { ShiftStrip } from './shift.js';
import { Rail } from './tickets.js';
import { Warnings } from './warnings.js';

/** @import { Kitchen, View } from '../view.js' */

const streakMilestones = new Map([
  [3, 'Three in a row!'],
  [5, 'Five in a row. On fire!'],
  [10, 'Ten in a row. Legends!'],
]);

/** @param {View} view */
function urgencyOf({ seconds, shift }) {
  if (shift) {
    return shift.overtime === undefined
      ? { level: 'calm', word: 'To overtime' }
      : { level: 'overtime', word: 'Overtime' };
  }
  if (seconds < 10) {
    return { level: 'red', word: 'Last call!' };
  }
  return seconds < 20 ? { level: 'amber', word: 'Hurry!' } : { level: 'calm', word: 'Time' };
}

export class Hud {
  warnings = new Warnings();
  /** @type {View | undefined} */
  #before;
  #beat = '';

  /** @param {Kitchen} kitchen @param {import('../draw/pictures.js').Pictures} pictures */
  constructor(kitchen, pictures) {
    this.kitchen = kitchen;
    this.rail = new Rail(byId('rail'), pictures, kitchen.recipes);
    this.strip = new ShiftStrip(kitchen, pictures);
  }

  /** @param {View} view @param {number} now */
  update(view, now) {
    const { level, word } = urgencyOf(view);
    const overtime = view.shift?.overtime;
    // Tickets move in step with the clock, so that one frame a second pays for layout, not one in three.
    const beat = `${Math.ceil(overtime ?? view.seconds)} ${view.orders.map(({ number }) => number)}`;
    if (beat !== this.#beat) {
      this.#beat = beat;
      this.rail.update(view.orders);
    }
    this.strip.update(view.shift);
    setText(byId('score'), String(view.score));
    setText(byId('target'), String(view.target));
    setAttribute(byId('score-bar'), 'value', Math.min(1, view.score / Math.max(1, view.target)));
    setText(
      byId('clock'),
      overtime === undefined ? clockText(view.seconds) : `+${clockText(Math.floor(overtime))}`,
    );
    setText(byId('clock-word'), word);
    setAttribute(byId('timer'), 'data-urgency', level);
    show(byId('streak'), view.streak > 1);
    setText(byId('streak-count'), `×${view.streak}`);
    show(byId('dirty'), view.dirtyPlates > 0);
    setText(byId('dirty-count'), String(view.dirtyPlates));
    if (this.#before && view.score > this.#before.score) {
      pulse(byId('takings'));
    }
    if (view.verdict === 'playing') {
      this.#raiseWarnings(view, this.#before ?? view, now);
    }
    this.#showWarning(now);
    this.#before = view;
  }

  /** @param {View} view @param {View} before @param {number} now */
  #raiseWarnings(view, before, now) {
    const raise = (/** @type {number} */ priority, /** @type {string | false | undefined} */ text) =>
      text && this.warnings.raise({ text, priority }, now);
    raiseHostileWarnings(this.kitchen, view, raise);
    raise(3, view.busy.some(isAboutToBurn) && 'A pot is about to burn!');
    raise(2, !view.shift && before.seconds >= 20 && view.seconds < 20 && '20 seconds left!');
    raise(1, before.cleanPlates > 0 && view.cleanPlates === 0 && 'Out of clean plates');
    raise(0, view.streak > before.streak && streakMilestones.get(view.streak));
    for (const { type, recipe = 0 } of view.events) {
      raise(2, type === 'order_missed' && `Missed: ${this.kitchen.recipes[recipe].name}`);
    }
  }

  /** @param {number} now */
  #showWarning(now) {
    const warning = this.warnings.current(now);
    setText(byId('warning'), warning?.text ?? '');
    setAttribute(byId('warning'), 'data-priority', warning?.priority ?? 0);
  }
}
