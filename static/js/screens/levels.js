// The level picker: one card for each kitchen, with what it cooks and the best that it has seen.
import { make } from '../dom.js';
import { ask } from '../net/api.js';
import { saved } from '../storage.js';
import { clockText, spoken } from '../words.js';

/** @import { Game } from '../game.js' */
/** @import { Card, Lobby } from '../net/api.js' */
/** @import { Session } from '../net/session.js' */

const mostDishes = 3;
/** By level id. Each is fetched once, and then moves from card to card. @type {Map<string, HTMLElement>} */
const menus = new Map();

/** @param {Game} game @param {string} id @param {HTMLElement} shelf */
async function stockMenu({ pictures }, id, shelf) {
  const level = await ask(`levels/${encodeURIComponent(id)}`);
  for (const dish of [...new Set(level.orders.recipes)].slice(0, mostDishes)) {
    /** @type {{name?: string, parts: {item: string, form: string, count?: number}[]}} */
    const { name, parts } = level.recipes.recipes[dish];
    const picture = pictures.food(
      parts.flatMap((part) => Array(part.count ?? 1).fill(part)),
      true,
    );
    picture.title = name ?? spoken(dish);
    shelf.append(picture);
  }
}

/** @param {Game} game @param {string} id */
function menuOf(game, id) {
  const shelf = menus.get(id) ?? make('span', { class: 'level-art' });
  if (!menus.has(id)) {
    menus.set(id, shelf);
    stockMenu(game, id, shelf).catch(() => menus.delete(id));
  }
  return shelf;
}

/** The better of this browser's record and the room's. @param {Lobby} lobby @param {string} id */
export function bestAt(lobby, id) {
  const higher = (/** @type {unknown[]} */ ...values) =>
    Math.max(0, ...values.filter((value) => typeof value === 'number'));
  return {
    stars: higher(saved('stars')[id], lobby.bests[id]?.stars),
    score: higher(saved('bests')[id], lobby.bests[id]?.score),
  };
}

/** @param {Game} game @param {Session} session @param {Lobby} lobby @param {Card} card @param {number} index */
export function levelCard(game, session, lobby, card, index) {
  const { pictures } = game;
  const open = lobby.unlocked.includes(card.id);
  const best = bestAt(lobby, card.id);
  const crew = Math.min(card.max_cooks, Math.max(card.min_cooks, lobby.seats.length));
  const fact = (
    /** @type {string} */ icon,
    /** @type {string} */ label,
    /** @type {string | number} */ value,
  ) => make('span', { class: 'fact', title: label }, pictures.icon(icon, label), String(value));
  const choice = make(
    'button',
    { class: 'level', 'data-key': card.id, 'aria-pressed': String(card.id === lobby.level) },
    open ? menuOf(game, card.id) : make('span', { class: 'level-art' }, pictures.icon('lock', 'Locked')),
    make('b', {}, `${index + 1}. ${card.name}`),
    open ? pictures.stars(best.stars) : make('small', {}, 'Win the one before'),
    make(
      'span',
      { class: 'facts' },
      fact('flame', 'Difficulty', card.difficulty ?? 1),
      fact('coin', 'Target', card.target_score[crew - 1] ?? card.target_score[0]),
      fact('clock', 'Time', clockText(card.time_s)),
    ),
    best.score > 0 && make('small', {}, `Best ${best.score}`),
  );
  choice.disabled = !open || !session.status.hosting;
  choice.classList.toggle('locked', !open);
  choice.addEventListener('click', () => session.send('set_level', { level: card.id }));
  return make('li', {}, choice);
}
