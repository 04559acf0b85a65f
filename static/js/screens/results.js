// The end of a round: stars, score, each cook's share, and the way to the next one.
import { byId, make, onClick, setAttribute, setText, show } from '../dom.js';
import { clockText, counted } from '../words.js';
import { bestAt } from './levels.js';

/** @import { Game } from '../game.js' */
/** @import { Lobby, Result } from '../net/api.js' */
/** @import { Session } from '../net/session.js' */

/** Long enough that a cook who is still hammering the button does not skip the stars. */
const admireMs = 1200;
const praise = ["Time's up!", 'Service complete!', 'Great service!', 'Perfect service!'];

/** @param {Game} game @param {Result} result */
function noteOn({ cards }, { result, score, target, stars, unlocked }) {
  const opened = cards.filter(({ id }) => unlocked.includes(id)).map(({ name }) => name);
  if (opened.length > 0) {
    return `Unlocked: ${opened.join(', ')}`;
  }
  if (result === 'lost') {
    return `${counted(target - score, 'point')} short. One more go?`;
  }
  return result === 'won' && stars < 3 ? 'Reach the target sooner for more stars' : '';
}

/** @param {Game} game @param {Lobby} lobby @param {Result} result */
function shares({ pictures }, lobby, { cooks, result }) {
  const total = Math.max(
    1,
    cooks.reduce((sum, { score }) => sum + score, 0),
  );
  return cooks.map(({ score, dishes }, seat) =>
    make(
      'li',
      { class: `share seat-${seat}` },
      pictures.cook(seat, result === 'won' ? 'happy' : 'sad'),
      make('b', { class: 'name' }, lobby.seats.find((info) => info.seat === seat)?.name ?? 'Gone home'),
      make('progress', { value: score, max: total, 'aria-label': 'Share of the score' }),
      make('small', {}, `${counted(dishes, 'dish', 'dishes')} · ${score}`),
    ),
  );
}

/** Fills in what stays the same while the screen shows. @param {Game} game @param {Lobby} lobby @param {Result} result @param {boolean} record */
export function revealResult(game, lobby, result, record) {
  const counters = {
    Served: result.served,
    Missed: result.missed,
    Wasted: result.wasted,
    Streak: result.longest_streak,
    'Time left': clockText(result.time_left),
  };
  setText(byId('results-title'), result.result === 'aborted' ? 'Round stopped' : praise[result.stars]);
  byId('results-stars').replaceChildren(game.pictures.stars(result.stars));
  setText(byId('results-score'), String(result.score));
  setText(
    byId('results-best'),
    `Target ${result.target} · ${record ? 'New best!' : `Best ${bestAt(lobby, result.level).score}`}`,
  );
  setText(byId('results-note'), noteOn(game, result));
  byId('shares').replaceChildren(...shares(game, lobby, result));
  byId('counters').replaceChildren(
    ...Object.entries(counters).map(([label, value]) =>
      make('div', {}, make('dt', {}, label), make('dd', {}, String(value))),
    ),
  );
  setAttribute(byId('replay'), 'href', result.replay);
  setAttribute(byId('watch-replay'), 'href', `/viewer${new URL(result.replay, location.href).search}`);
  setTimeout(() => {
    if (document.activeElement === byId('results-title')) {
      /** @type {HTMLElement | null} */ (byId('results').querySelector('.primary:not([hidden])'))?.focus();
    }
  }, admireMs);
}

/** The host may change while the screen shows. @param {Session} session @param {Lobby} lobby @param {Result} result */
export function renderChoices({ status }, lobby, result) {
  const onward = lobby.unlocked.includes(result.next_level ?? '');
  show(byId('next'), onward);
  byId('next').classList.toggle('primary', result.stars > 0);
  byId('retry').classList.toggle('primary', !onward || result.stars === 0);
  show(byId('choices'), status.hosting);
  show(byId('guest-choices'), !status.hosting);
}

/** @param {Game} game */
export function setUpResults(game) {
  onClick('next', () => game.session?.send('next_level'));
  onClick('retry', () => game.session?.send('retry'));
  onClick('to-lobby', () => game.session?.send('to_lobby'));
  onClick('results-leave', () => game.leave());
}
