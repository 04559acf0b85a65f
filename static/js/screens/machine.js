// The one place that decides which screen shows.
import { byId, setAttribute, show } from '../dom.js';

/** @typedef {'landing' | 'connecting' | 'lobby' | 'editor' | 'countdown' | 'play' | 'results' | 'error'} Screen */

/** The sections that make up each screen; the last takes the keyboard. @type {Record<Screen, string[]>} */
const sections = {
  landing: ['landing'],
  connecting: ['connecting'],
  lobby: ['lobby'],
  editor: ['editor'],
  countdown: ['countdown', 'play'],
  play: ['play'],
  results: ['play', 'results'],
  error: ['error'],
};

/** @param {import('../net/session.js').Session} session @param {boolean} editing @returns {Screen} */
export function screenOf({ status, lobby, result }, editing) {
  if (status.link === 'ended') {
    return 'error';
  }
  if (!lobby) {
    return 'connecting';
  }
  /** @type {Record<string, Screen>} */
  const byPhase = {
    lobby: editing ? 'editor' : 'lobby',
    countdown: 'countdown',
    playing: 'play',
    round_end: result ? 'results' : 'play',
  };
  return byPhase[status.phase];
}

export function currentScreen() {
  return /** @type {Screen} */ (document.body.dataset.screen);
}

/** Whether the kitchen is on show. */
export function inKitchen() {
  return sections[currentScreen()].includes('play');
}

/** @param {Screen} screen */
export function enter(screen) {
  if (screen === currentScreen()) {
    return;
  }
  setAttribute(document.body, 'data-screen', screen);
  for (const id of new Set(Object.values(sections).flat())) {
    show(byId(id), sections[screen].includes(id));
  }
  byId('play').inert = screen === 'results';
  scrollTo(0, 0);
  const front = byId(sections[screen][sections[screen].length - 1]);
  /** @type {HTMLElement | null} */ (front.querySelector('[data-focus]'))?.focus({ preventScroll: true });
}
