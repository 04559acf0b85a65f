// The dash's heat gauge and the throw's cooldown ring: one pair for each cook who is played here, and the
// same on the touch buttons.
import { byId, make, setAttribute, setText, show } from '../dom.js';
import { buttonName } from '../input/names.js';
import { Ring } from './ring.js';

/** @import { Pictures } from '../draw/pictures.js' */
/** @import { Cook, Kitchen, View } from '../view.js' */
/** @typedef {'dash' | 'throw'} Ability */

/** @param {Ability} ability @param {Cook} cook */
function readingOf(ability, { dash, throw: aim }) {
  if (ability === 'throw') {
    return { share: aim?.wait ?? 0, state: aim?.ready ? 'ready' : 'idle', word: 'Throw' };
  }
  const state = dash?.stalled ? 'stalled' : dash?.risky ? 'risky' : 'ready';
  return { share: dash?.heat ?? 0, state, word: { stalled: 'Too hot', risky: 'Hot', ready: 'Dash' }[state] };
}

class Gauge {
  #word = make('b');

  /** @param {HTMLElement} element @param {Ability} ability @param {Pictures} pictures @param {number} player */
  constructor(element, ability, pictures, player) {
    this.element = element;
    this.ability = ability;
    this.player = player;
    this.ring = new Ring(pictures.icon(ability));
    this.key = make('kbd');
    element.replaceChildren(this.ring.element, this.#word, this.key);
  }

  /** @param {Cook} cook @param {number} players */
  update(cook, players) {
    const { share, state, word } = readingOf(this.ability, cook);
    this.ring.fill(share);
    setAttribute(this.element, 'data-state', state);
    setText(this.#word, word);
    setText(this.key, buttonName(this.ability, this.player, players));
  }
}

export class Abilities {
  /** @type {Gauge[]} */
  #gauges = [];
  /** @type {number[] | undefined} */
  #own;

  /** @param {Kitchen} kitchen @param {Pictures} pictures */
  constructor({ features }, pictures) {
    this.pictures = pictures;
    this.offered = /** @type {Ability[]} */ (['dash', 'throw']).filter((ability) => features[ability]);
    show(byId('dash'), features.dash);
    show(byId('throw'), features.throw);
    setAttribute(byId('touch'), 'data-abilities', this.offered.length);
  }

  /** @param {View} view @param {number[]} own */
  update({ cooks }, own) {
    if (own !== this.#own) {
      this.#own = own;
      this.#build(own);
    }
    for (const gauge of this.#gauges) {
      const cook = cooks[own[gauge.player]];
      if (cook) {
        gauge.update(cook, own.length);
      }
    }
  }

  /** @param {number[]} own */
  #build(own) {
    const { offered, pictures } = this;
    const pairs = own.map((_, player) =>
      offered.map((ability) => new Gauge(make('span', { class: 'ability' }), ability, pictures, player)),
    );
    byId('abilities').replaceChildren(
      ...pairs.map((pair, player) =>
        make('span', { class: `seat-${own[player]}` }, ...pair.map(({ element }) => element)),
      ),
    );
    this.#gauges = [
      ...pairs.flat(),
      ...offered.map((ability) => new Gauge(byId(ability), ability, pictures, 0)),
    ];
  }
}
