// The menu: every dish in the book, and how often guests ask for it.
import { byId, make, refill } from '../dom.js';
import { spoken } from '../words.js';
import { onPress, setEnabled } from './widgets.js';

/** @import { Pictures } from '../draw/pictures.js' */
/** @import { Draft } from './draft.js' */
/** @import { Dish } from './rules.js' */

/** A draft may hold any count, and a book of any length; only so much is drawn. */
const mostPortions = 4;
const mostDishes = 320;
let shown = '';

/** @param {Draft} draft @param {string} id @param {string} name @param {number} count */
function stepper(draft, id, name, count) {
  const button = (
    /** @type {string} */ sign,
    /** @type {string} */ label,
    /** @type {(menu: string[]) => void} */ edit,
  ) =>
    onPress(
      make('button', { class: 'round', 'aria-label': `${label} ${name}`, 'data-key': sign + id }, sign),
      () => draft.change((level) => edit(level.orders.recipes)),
    );
  const less = button('−', 'Less', (menu) => menu.splice(menu.lastIndexOf(id), 1));
  setEnabled(less, count > 0);
  const more = button('+', 'More', (menu) => menu.push(id));
  return make('div', { class: 'stepper' }, less, make('output', {}, String(count)), more);
}

/** @param {Draft} draft @param {Pictures} pictures @param {string} id @param {Dish | undefined} dish @param {number} count */
function row(draft, pictures, id, dish, count) {
  const name = dish?.name ?? spoken(id);
  const parts = dish?.parts.slice(0, mostPortions) ?? [];
  const portions = parts.flatMap(({ item, form, count: copies = 1 }) =>
    Array.from({ length: Math.min(copies, mostPortions) }, () => ({ item, form })),
  );
  const method = parts.map(({ item, form, count: copies = 1 }) => `${copies} ${form} ${spoken(item)}`);
  return make(
    'li',
    { 'data-ordered': String(count > 0) },
    pictures.food(portions.slice(0, mostPortions), true),
    make('span', {}, make('b', {}, name), make('small', {}, dish ? method.join(', ') : 'Not in the book')),
    stepper(draft, id, name, count),
  );
}

/** @param {Draft} draft @param {Pictures} pictures */
export function renderDishes(draft, pictures) {
  const menu = draft.report?.level.orders.recipes;
  const state = JSON.stringify([menu, draft.book.recipes]);
  if (!menu || state === shown) {
    return;
  }
  shown = state;
  const book = new Map(Object.entries(draft.book.recipes));
  const ids = [...new Set([...book.keys(), ...menu])].slice(0, mostDishes);
  refill(
    byId('ed-dishes'),
    ids.map((id) => row(draft, pictures, id, book.get(id), menu.filter((each) => each === id).length)),
  );
}
