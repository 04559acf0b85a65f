// The endless shift outside the kitchen: its seed in the lobby and the link, and its own round end.
import { byId, make, onClick, setText, show } from '../dom.js';
import { heldPerks } from '../hud/shift.js';
import { clockText } from '../words.js';
import { toast } from './toast.js';

/** @import { Game } from '../game.js' */
/** @import { Lobby, Result } from '../net/api.js' */
/** @import { Session } from '../net/session.js' */

const seedField = byId('seed', HTMLInputElement);
const praise = ['The shift is over', 'A good shift!', 'A great shift!', 'A legendary shift!'];

/** The seed in the link that opened the page, until a room of the player's own has taken it up. */
let linkedSeed = new URLSearchParams(location.search).get('shift');

/** Every seed of a shift shares one card and one best score. @param {string} level */
export function cardIdOf(level) {
  return level.startsWith('own:') ? level : level.split(':')[0];
}

/** Empty for any other level, and for a shift's house kitchen. @param {string} level */
export function seedOf(level) {
  return level.slice(cardIdOf(level).length + 1);
}

/** @param {Game} game @param {string} text as typed or pasted @returns {boolean} whether it was asked for */
function chooseSeed({ session, cards }, text) {
  const shifts = cards.filter(({ endless }) => endless);
  const shift = shifts.find(({ id }) => id === cardIdOf(session?.lobby?.level ?? '')) ?? shifts[0];
  const seed = (/[?&]shift=([^&#]*)/.exec(text)?.[1] ?? text).replace(/[\s,]/g, '');
  if (!shift || !/^\d*$/.test(seed)) {
    toast(shift ? 'A seed is a whole number, such as 123456.' : 'This server has no endless shift.');
    return false;
  }
  session?.send('set_level', { level: seed ? `${shift.id}:${BigInt(seed)}` : shift.id });
  return true;
}

/** Gives a new room the shift that a friend's link named, once. @param {Game} game */
export function takeUpLinkedShift(game) {
  const seed = linkedSeed;
  linkedSeed = null;
  return seed !== null && chooseSeed(game, seed);
}

/** @param {Game} game @param {Session} session @param {Lobby} lobby */
export function renderSeed({ cards }, { status }, { level }) {
  show(byId('seed-form'), cards.find(({ id }) => id === cardIdOf(level))?.endless);
  show(byId('new-seed'), status.hosting);
  seedField.readOnly = !status.hosting;
  if (document.activeElement !== seedField || seedField.readOnly) {
    seedField.value = seedOf(level);
  }
}

/** Rewrites the round end for a shift, which is not won early. @param {Game} game @param {Session} session @param {Result} result */
export function revealShift({ pictures }, session, { level, stars, result }) {
  const scene = session.scene();
  const shift = scene?.view.shift;
  byId('results-perks').replaceChildren(
    ...(shift ? heldPerks(pictures, scene.kitchen.perks, shift.tiers) : []),
  );
  if (!shift || result === 'aborted') {
    return;
  }
  const fact = (/** @type {string} */ label, /** @type {string} */ value) =>
    make('div', {}, make('dt', {}, label), make('dd', {}, value));
  const advice = stars < 3 && 'A star for each multiple of the target';
  setText(byId('results-title'), praise[stars]);
  setText(
    byId('results-note'),
    [seedOf(level) && `Seed ${seedOf(level)}`, advice].filter(Boolean).join(' · '),
  );
  byId('counters').lastElementChild?.replaceWith(
    fact('Step', String(shift.step + 1)),
    fact('Overtime', clockText(Math.floor(shift.overtime ?? 0))),
  );
}

/** @param {Game} game */
export function setUpEndless(game) {
  onClick('new-seed', () => chooseSeed(game, String(100_000 + Math.floor(Math.random() * 900_000))));
  seedField.addEventListener('change', () => chooseSeed(game, seedField.value));
}
