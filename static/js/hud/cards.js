// The perk cards. They have keys and buttons of their own and never take the focus, so cooking goes on.
import { byId, make, setAttribute, setText, show } from '../dom.js';
import { watchCardButtons } from '../input/card_buttons.js';
import { cardButtonName } from '../input/names.js';
import { numeral } from '../words.js';
import { Ring } from './ring.js';

/** @import { Pictures } from '../draw/pictures.js' */
/** @import { Perk, Shift } from '../hostile.js' */
/** @import { CardButton } from '../input/names.js' */

/** @type {CardButton[]} */
const places = ['first', 'second', 'third'];

export class Cards {
  /** @type {Shift | undefined} */
  #shift;
  /** Whether the next card chosen is banished, not picked. */
  #banishing = false;
  #shown = '';
  #seconds = make('b');
  #ring = new Ring(this.#seconds);
  #poll;

  /**
   * @param {Pictures} pictures
   * @param {() => boolean} steering
   * @param {(fields: {command: string, dealt: number}) => void} send
   */
  constructor(pictures, steering, send) {
    this.pictures = pictures;
    this.send = send;
    byId('cards-clock').append(this.#ring.element);
    this.#poll = watchCardButtons((button) => steering() && this.#press(button));
  }

  /** @param {Perk[]} perks @param {Shift | undefined} shift none for someone who has no say */
  update(perks, shift) {
    const table = shift?.offer.length ? shift : undefined;
    const isSameDeal = table?.dealt === this.#shift?.dealt && table?.banishes === this.#shift?.banishes;
    this.#banishing &&= isSameDeal;
    this.#shift = table;
    this.#poll();
    show(byId('cards'), table);
    const look = table ? [table.offer, table.dealt, this.#banishing, cardButtonName('first')].join() : '';
    if (table && look !== this.#shown) {
      this.#layOut(perks, table);
    }
    this.#shown = look;
    if (table) {
      this.#ring.fill(table.pickLeft);
      setText(this.#seconds, String(Math.ceil(table.pickSeconds)));
    }
  }

  /** @param {CardButton} button */
  #press(button) {
    const shift = this.#shift;
    const place = places.indexOf(button);
    if (shift && button === 'banish') {
      this.#banishing = !this.#banishing && shift.banishes > 0;
    } else if (shift && button === 'reroll' && shift.rerolls > 0) {
      this.send({ command: 'reroll', dealt: shift.dealt });
    } else if (shift && place in shift.offer) {
      this.send({ command: `${this.#banishing ? 'banish' : 'pick'}_${place + 1}`, dealt: shift.dealt });
    }
  }

  /** @param {Perk[]} perks @param {Shift} shift */
  #layOut(perks, { offer, tiers, rerolls, banishes }) {
    const { pictures } = this;
    const control = (
      /** @type {CardButton} */ button,
      /** @type {string} */ look,
      /** @type {Node[]} */ ...face
    ) =>
      make('button', { class: look, 'data-card': button }, ...face, make('kbd', {}, cardButtonName(button)));
    const tool = (
      /** @type {CardButton} */ button,
      /** @type {string} */ word,
      /** @type {number} */ left,
    ) => {
      const face = [pictures.smallIcon(button), make('span', {}, word), make('b', {}, `×${left}`)];
      return Object.assign(control(button, 'card-tool', ...face), { disabled: left === 0 });
    };
    const cards = offer.map((index, place) =>
      control(
        places[place],
        'perk',
        pictures.icon(`perk-${perks[index].stat}`),
        make('b', {}, `${perks[index].name} ${numeral(tiers[index] + 1)}`),
        make('small', {}, perks[index].blurb),
      ),
    );
    const banish = tool('banish', 'Banish', banishes);
    setAttribute(banish, 'aria-pressed', String(this.#banishing));
    setAttribute(byId('cards'), 'data-banishing', String(this.#banishing));
    setText(byId('cards-title'), this.#banishing ? 'Banish which?' : 'Pick a perk');
    byId('offer').replaceChildren(...cards);
    byId('card-tools').replaceChildren(tool('reroll', 'Reroll', rerolls), banish);
  }
}
