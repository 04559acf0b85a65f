// First-time hints: a guide to the first dish, then a tip for each new kind of trouble, each shown once.
import { byId, setText, show } from '../dom.js';
import { save, saved } from '../storage.js';
import { advise, tilesNear } from './coach.js';
import { hostileTips } from './hostile_advice.js';

/** @import { Advice } from './coach.js' */
/** @import { Cook, Kitchen, View } from '../view.js' */

const tipMs = 6000;
const settleMs = 300;

/** @type {Record<string, {text: string, applies: (view: View, seat: number) => boolean}>} */
const tips = {
  wash_plates: {
    text: 'Plates run out. Hold the button at the sink to wash them',
    applies: (view) => view.cleanPlates === 0,
  },
  scrub_stove: {
    text: 'A burnt pot needs a scrub: hold the button with empty hands',
    applies: (view) => view.busy.some(({ phase }) => phase === 'dirty'),
  },
  bin_spoiled: {
    text: 'Spoiled food goes in the bin: hold the button there',
    applies: (view) => view.cooks.some(({ food }) => food?.spoiled),
  },
};

/** Whether the guide to the first dish is still to be followed. */
export function isLearning() {
  return !saved('hints').first_dish;
}

export function resetHints() {
  save('hints', Object.fromEntries(Object.keys(saved('hints')).map((name) => [name, false])));
}

export class Hints {
  #seen = saved('hints');
  #tip = { text: '', until: 0 };
  /** @type {Set<number> | undefined} */
  #near;
  /** @type {{advice?: Advice, hand: string, heldAt: number}} */
  #shown = { hand: '', heldAt: -Infinity };

  /** @param {Kitchen} kitchen */
  constructor(kitchen) {
    this.kitchen = kitchen;
    this.tips = Object.entries({ ...hostileTips(kitchen), ...tips });
  }

  /** Teammates change the best step many times a second, so advice changes only once it has been wrong for a
   * moment, or at once when the cook's own hands do.
   * @param {Advice | undefined} advice @param {Cook} cook @param {number} now */
  #steady(advice, cook, now) {
    const hand = JSON.stringify(cook.food?.parts ?? []);
    const { advice: shown, hand: before, heldAt } = this.#shown;
    if (hand !== before || advice?.text === shown?.text || now - heldAt > settleMs) {
      this.#shown = { advice, hand, heldAt: now };
    }
    return this.#shown.advice;
  }

  /** @param {string} name */
  #markSeen(name) {
    this.#seen[name] = true;
    save('hints', { [name]: true });
  }

  /** @param {View} view @param {number} seat @param {number} now @returns {Advice | undefined} */
  #choose(view, seat, now) {
    if (!this.#seen.first_dish) {
      if (!view.events.some(({ type, cook }) => type === 'served' && cook === seat)) {
        this.#near ??= tilesNear(this.kitchen, view.cooks[seat]);
        return this.#steady(advise(this.kitchen, view, view.cooks[seat], this.#near), view.cooks[seat], now);
      }
      this.#markSeen('first_dish');
      this.#tip = { text: 'Your first dish! Follow the tickets to reach the target', until: now + tipMs };
    }
    const fresh = this.tips.find(([name, { applies }]) => !this.#seen[name] && applies(view, seat));
    // A tip that began under the countdown would be half gone before anyone looked.
    if (fresh && view.tick > 0 && now >= this.#tip.until) {
      this.#markSeen(fresh[0]);
      this.#tip = { text: fresh[1].text, until: now + tipMs };
    }
    return now < this.#tip.until ? this.#tip : undefined;
  }

  /** @param {View} view @param {number} seat @param {number} now @returns {number | undefined} the fixture to point at */
  update(view, seat, now) {
    const cook = view.cooks[seat];
    const chosen = cook && this.#choose(view, seat, now);
    const advice = view.verdict === 'playing' ? chosen : undefined;
    const pointing = advice?.fixture !== undefined;
    const there = pointing && advice.fixture === cook.reach;
    show(byId('hint'), advice);
    show(byId('hint-walk'), pointing && !there);
    show(byId('hint-press'), there);
    setText(byId('hint-text'), advice?.text ?? '');
    setText(byId('hint-verb'), advice?.hold ? 'Hold' : 'Press');
    return there ? undefined : advice?.fixture;
  }
}
