// The strip across the top of an endless shift: the bar to the next step, the critic, and the perks held.
import { byId, make, pulse, setAttribute, setText, show } from '../dom.js';
import { numeral } from '../words.js';
import { ingredientsOf } from './tickets.js';

/** @import { Pictures } from '../draw/pictures.js' */
/** @import { Banquet, Perk, Shift } from '../hostile.js' */
/** @import { Kitchen } from '../view.js' */

/** A badge for each perk that has been picked. @param {Pictures} pictures @param {Perk[]} perks @param {number[]} tiers */
export function heldPerks(pictures, perks, tiers) {
  return perks.flatMap(({ stat, name, blurb }, index) =>
    tiers[index] > 0
      ? make(
          'li',
          { class: 'badge', title: `${name}: ${blurb}` },
          pictures.icon(`perk-${stat}`, name),
          make('b', {}, numeral(tiers[index])),
        )
      : [],
  );
}

export class ShiftStrip {
  /** @type {Shift | undefined} */
  #before;

  /** @param {Kitchen} kitchen @param {Pictures} pictures */
  constructor(kitchen, pictures) {
    this.kitchen = kitchen;
    this.pictures = pictures;
  }

  /** @param {Shift | undefined} shift */
  update(shift) {
    const before = this.#before;
    this.#before = shift;
    show(byId('shift'), shift);
    setAttribute(byId('play'), 'data-endless', String(Boolean(shift)));
    if (!shift) {
      return;
    }
    setText(byId('step'), `Step ${shift.step + 1}`);
    setText(byId('step-next'), `Next at ${shift.nextAt}`);
    setAttribute(byId('step-bar'), 'value', shift.filled);
    if (before && shift.step > before.step) {
      pulse(byId('step'));
    }
    if (String(shift.tiers) !== String(before?.tiers)) {
      byId('perks').replaceChildren(...heldPerks(this.pictures, this.kitchen.perks, shift.tiers));
    }
    show(byId('banquet'), shift.banquet);
    if (shift.banquet) {
      this.#showBanquet(shift.banquet, before?.banquet);
    }
  }

  /** @param {Banquet} banquet @param {Banquet | undefined} before */
  #showBanquet({ recipe, size, served, bonus, left, seconds }, before) {
    const dish = this.kitchen.recipes[recipe];
    if (recipe !== before?.recipe) {
      byId('banquet-dish').replaceChildren(
        this.pictures.food(dish.parts, true),
        make('b', { class: 'name' }, dish.name),
        ingredientsOf(this.pictures, dish.parts),
      );
    }
    setText(byId('banquet-count'), `${served}/${size}`);
    setText(byId('banquet-bonus'), `+${bonus}`);
    // The bar moves once a second, as a ticket's does: each move costs a layout.
    if (Math.ceil(seconds) !== Math.ceil(before?.seconds ?? -1)) {
      setText(byId('banquet-seconds'), `${Math.ceil(seconds)}s`);
      setAttribute(byId('banquet-bar'), 'value', Math.ceil(left * 100));
    }
  }
}
