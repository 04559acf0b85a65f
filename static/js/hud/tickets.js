// The order rail. A ticket shows the dish, and under each ingredient the stations that it goes through.
import { make, setAttribute, setText } from '../dom.js';
import { spoken } from '../words.js';

/** @import { Pictures } from '../draw/pictures.js' */
/** @import { Order, Part, Recipe } from '../view.js' */

const hurryShare = 0.25;
/** @type {Record<string, string>} */
const stationIcons = { chop_board: 'chop', stove: 'flame' };

/** @param {Pictures} pictures @param {Part[]} alike */
function ingredient(pictures, alike) {
  const [{ item, form, steps }] = alike;
  return make(
    'span',
    { class: 'part', role: 'img', 'aria-label': `${alike.length} ${form} ${spoken(item)}` },
    make('span', { class: 'portions' }, ...alike.map(() => pictures.food([{ item, form: 'raw' }], false))),
    make(
      'span',
      { class: 'steps' },
      ...steps.map(({ station }) => pictures.smallIcon(stationIcons[station])),
    ),
  );
}

/** @param {Pictures} pictures @param {Part[]} parts */
export function ingredientsOf(pictures, parts) {
  const keyOf = (/** @type {Part} */ part) => `${part.form} ${part.item}`;
  const groups = [...new Set(parts.map(keyOf))].map((key) => parts.filter((part) => keyOf(part) === key));
  return make('span', { class: 'parts' }, ...groups.map((alike) => ingredient(pictures, alike)));
}

/** How a dish is made. @param {Pictures} pictures @param {Recipe} recipe @param {...Node} footer */
export function recipeCard(pictures, { name, points, parts }, ...footer) {
  return make(
    'li',
    { class: 'ticket' },
    make('b', { class: 'dish-name' }, name),
    make('span', { class: 'dish' }, pictures.food(parts, true)),
    ingredientsOf(pictures, parts),
    make(
      'span',
      { class: 'foot' },
      make('b', { class: 'points' }, pictures.smallIcon('coin', 'points:'), String(points)),
      ...footer,
    ),
  );
}

export class Rail {
  /** By order number. @type {Map<number, {card: HTMLElement, bar: HTMLElement, seconds: HTMLElement}>} */
  #tickets = new Map();

  /** @param {HTMLElement} list @param {Pictures} pictures @param {Recipe[]} recipes */
  constructor(list, pictures, recipes) {
    this.list = list;
    this.pictures = pictures;
    this.recipes = recipes;
    list.replaceChildren();
  }

  /** @param {Order[]} orders */
  update(orders) {
    for (const [number, { card }] of this.#tickets) {
      if (!orders.some((order) => order.number === number)) {
        card.remove();
        this.#tickets.delete(number);
      }
    }
    for (const order of orders) {
      const { card, bar, seconds } = this.#tickets.get(order.number) ?? this.#pin(order);
      setAttribute(bar, 'value', Math.ceil(order.left * 60));
      setAttribute(card, 'data-hurry', String(order.left < hurryShare));
      setText(seconds, `${Math.ceil(order.seconds)}s`);
    }
  }

  /** @param {Order} order */
  #pin({ number, recipe }) {
    const bar = make('progress', { max: 60, 'aria-label': 'Time left' });
    const seconds = make('span', { class: 'seconds' });
    const ticket = { bar, seconds, card: recipeCard(this.pictures, this.recipes[recipe], bar, seconds) };
    this.#tickets.set(number, ticket);
    this.list.append(ticket.card);
    return ticket;
  }
}
