// The endless shift outside the kitchen: its seed in the lobby and the link, and its own round end.
import { byId, make, onClick, setText, show } from '../dom.js';
import { heldPerks } from '../hud/shift.js';
import { clockText, counted } from '../words.js';
import { toast } from './toast.js';

/** @import { Game } from '../game.js' */
/** @import { Lobby, Result } from '../net/api.js' */
/** @import { Session } from '../net/session.js' */

const endless = 'endless';
const seedField = byId('seed', HTMLInputElement);
const praise = ['The shift is over', 'A good shift!', 'A great shift!', 'A legendary shift!'];

/** The seed in the link that opened the page, until a room of the player's own has taken it up. */
let linkedSeed = new URLSearchParams(location.search).get('shift');

/** Every seed shares one card and one best score. @param {string} level */
export function cardIdOf(level) {
  return level.startsWith(`${endless}:`) ? endless : level;
}

/** Empty for any other level, and for the shift's house kitchen. @param {string} level */
export function seedOf(level) {
  return cardIdOf(level) === level ? '' : level.slice(endless.length + 1);
}

export function freshShift() {
  return `${endless}:${100_000 + Math.floor(Math.random() * 900_000)}`;
}

/** @param {Session} session @param {string} text as typed or pasted */
function chooseSeed(session, text) {
  const seed = (/[?&]shift=([^&#]*)/.exec(text)?.[1] ?? text).replace(/[\s,]/g, '');
  const wellFormed = /^\d*$/.test(seed);
  if (wellFormed) {
    session.send('set_level', { level: seed ? `${endless}:${BigInt(seed)}` : endless });
  } else {
    toast('A seed is a whole number, such as 123456.');
  }
  return wellFormed;
}

/** Gives a new room the shift that a friend's link named, once. @param {Session} session */
export function takeUpLinkedShift(session) {
  const seed = linkedSeed;
  linkedSeed = null;
  return seed !== null && chooseSeed(session, seed);
}

/** @param {Session} session @param {Lobby} lobby */
export function renderSeed({ status }, { level }) {
  show(byId('seed-form'), cardIdOf(level) === endless);
  show(byId('new-seed'), status.hosting);
  seedField.readOnly = !status.hosting;
  if (document.activeElement !== seedField || seedField.readOnly) {
    seedField.value = seedOf(level);
  }
}

/** Rewrites the round end for a shift, which is not won early. @param {Game} game @param {Session} session @param {Result} result */
export function revealShift({ pictures }, session, { level, score, target, stars, result }) {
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
  const nextStar = stars < 3 && `${counted(target * (stars + 1) - score, 'point')} more for the next star`;
  setText(byId('results-title'), praise[stars]);
  setText(
    byId('results-note'),
    [seedOf(level) && `Seed ${seedOf(level)}`, nextStar].filter(Boolean).join(' · '),
  );
  byId('counters').lastElementChild?.replaceWith(
    fact('Step', String(shift.step + 1)),
    fact('Overtime', clockText(Math.floor(shift.overtime ?? 0))),
  );
}

/** @param {Game} game */
export function setUpEndless(game) {
  onClick('new-seed', () => game.session?.send('set_level', { level: freshShift() }));
  seedField.addEventListener('change', () => game.session && chooseSeed(game.session, seedField.value));
}
