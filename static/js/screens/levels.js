// The level picker: a small tile for each kitchen, under the facts of the one that is chosen.
import { byId, make, refillBetweenClicks, setText } from '../dom.js';
import { ask } from '../net/api.js';
import { saved } from '../storage.js';
import { clockText, spoken } from '../words.js';
import { cardIdOf, renderSeed } from './endless.js';

/** @import { Game } from '../game.js' */
/** @import { Card, Lobby } from '../net/api.js' */
/** @import { Session } from '../net/session.js' */

/** By level id. Each is fetched once, and then moves from tile to tile. @type {Map<string, HTMLElement>} */
const pictured = new Map();

/** The level's first dish, and a sign of each hazard that it has. @param {Game} game @param {string} id @param {HTMLElement} shelf */
async function stockShelf({ pictures }, id, shelf) {
  const { orders, recipes, legend = {}, hazards = {} } = await ask(`levels/${encodeURIComponent(id)}`);
  /** @type {{name?: string, parts: {item: string, form: string, count?: number}[]}} */
  const { name, parts } = recipes.recipes[orders.recipes[0]];
  const dish = pictures.food(
    parts.flatMap((part) => Array(part.count ?? 1).fill(part)),
    true,
  );
  dish.title = name ?? spoken(orders.recipes[0]);
  const kinds = Object.values(legend).map(({ kind }) => kind);
  const sign = Object.entries({
    'ice-flake': kinds.includes('ice'),
    swirl: kinds.includes('portal'),
    'gate-shut': kinds.includes('gate'),
    chevrons: kinds.some((kind) => kind.endsWith('conveyor')),
    'wet-sign': hazards.spill_interval_s,
    blaze: hazards.fire,
    throw: hazards.throw,
    dash: hazards.dash,
  }).find(([, present]) => present);
  shelf.append(
    dish,
    ...(sign ? [make('span', { class: `sign sign-${sign[0]}` }, pictures.icon(sign[0]))] : []),
  );
}

/** @param {Game} game @param {Card} card @param {boolean} open */
function artOf(game, { id, endless }, open) {
  const shelf = (open && pictured.get(id)) || make('span', { class: 'level-art' });
  if (!open || endless) {
    shelf.append(open ? game.pictures.icon('endless') : game.pictures.icon('lock', 'Locked'));
  } else if (!pictured.has(id)) {
    pictured.set(id, shelf);
    stockShelf(game, id, shelf).catch(() => pictured.delete(id));
  }
  return shelf;
}

/** The better of this browser's record and the room's. @param {Lobby} lobby @param {string} level */
export function bestAt(lobby, level) {
  const id = cardIdOf(level);
  const higher = (/** @type {unknown[]} */ ...values) =>
    Math.max(0, ...values.filter((value) => typeof value === 'number'));
  return {
    stars: higher(saved('stars')[id], lobby.bests[id]?.stars),
    score: higher(saved('bests')[id], lobby.bests[id]?.score),
  };
}

/** @param {Game} game @param {Lobby} lobby */
export function chosenCard({ cards }, lobby) {
  return lobby.card ?? cards.find(({ id }) => id === cardIdOf(lobby.level));
}

/** @param {Game} game @param {Session} session @param {Lobby} lobby @param {Card} card @param {number} index */
function levelTile(game, session, lobby, card, index) {
  const open = lobby.unlocked.includes(card.id);
  const chosen = card.id === cardIdOf(lobby.level);
  const choice = make(
    'button',
    { class: 'level', 'data-key': card.id, 'aria-pressed': String(chosen) },
    !card.endless && make('span', { class: 'level-number' }, String(index + 1)),
    artOf(game, card, open),
    make('b', { class: 'level-name' }, card.name),
    open && game.pictures.stars(bestAt(lobby, card.id).stars),
  );
  choice.title = open ? card.name : `${card.name}: win the one before`;
  choice.disabled = !open || !session.status.hosting;
  choice.classList.toggle('locked', !open);
  choice.addEventListener('click', () => chosen || session.send('set_level', { level: card.id }));
  return make('li', {}, choice);
}

/** @param {Game} game @param {Lobby} lobby @param {Card} card */
function factsOf({ pictures }, lobby, card) {
  const crew = Math.min(card.max_cooks, Math.max(card.min_cooks, lobby.seats.length));
  const { score } = bestAt(lobby, lobby.level);
  return Object.entries({
    flame: `Difficulty ${card.difficulty ?? 1}`,
    coin: `Target ${card.target_score[crew - 1] ?? card.target_score[0]}`,
    clock: `${clockText(card.time_s)}${card.endless ? ' + overtime' : ''}`,
    ...(score > 0 && { crown: `Best ${score}` }),
  }).map(([icon, text]) => make('span', { class: 'fact' }, pictures.icon(icon), text));
}

/** @param {Game} game @param {Session} session @param {Lobby} lobby */
export function renderLevels(game, session, lobby) {
  const card = chosenCard(game, lobby);
  refillBetweenClicks(byId('levels'), () =>
    game.cards.map((each, index) => levelTile(game, session, lobby, each, index)),
  );
  setText(byId('level-name'), card?.name ?? '');
  setText(byId('blurb'), card?.blurb ?? '');
  byId('facts').replaceChildren(...(card ? factsOf(game, lobby, card) : []));
  renderSeed(game, session, lobby);
}
