// The end of the road: what happened, in its own words, and the retry that suits it.
import { byId, setText, show } from '../dom.js';
import { enter } from './machine.js';

/** @typedef {'create' | 'rejoin' | 'watch' | 'reload'} Remedy */

/** @type {Record<string, {title: string, text: string, remedy: Remedy, button: string}>} */
const troubles = {
  room_gone: {
    title: 'No such kitchen',
    text: 'That room has closed, or its code was mistyped.',
    remedy: 'create',
    button: 'Create a new room',
  },
  room_full: {
    title: 'Too many cooks',
    text: 'Every seat in that room is taken.',
    remedy: 'watch',
    button: 'Watch instead',
  },
  protocol_mismatch: {
    title: 'The game was updated',
    text: 'This page is older than the server.',
    remedy: 'reload',
    button: 'Reload',
  },
  evicted: {
    title: 'Playing in another tab',
    text: 'Your seat moved to another tab or window.',
    remedy: 'rejoin',
    button: 'Play here instead',
  },
  kicked: {
    title: 'Out of the kitchen',
    text: 'The host removed you from the room.',
    remedy: 'create',
    button: 'Create a new room',
  },
  internal: {
    title: 'The kitchen caught fire',
    text: 'The server ran into a fault of its own.',
    remedy: 'rejoin',
    button: 'Try again',
  },
  unreachable: {
    title: 'Connection lost',
    text: 'The server does not answer. Check your network.',
    remedy: 'rejoin',
    button: 'Reconnect',
  },
  no_room: {
    title: 'Could not open a room',
    text: 'The server does not answer. Check your network.',
    remedy: 'create',
    button: 'Try again',
  },
  no_load: {
    title: 'The game did not load',
    text: 'Check your network.',
    remedy: 'reload',
    button: 'Reload',
  },
  no_wasm: {
    title: 'This browser cannot play',
    text: 'Undercooked needs WebAssembly, which is missing or switched off here.',
    remedy: 'reload',
    button: 'Reload',
  },
};

/**
 * @param {string} code
 * @param {Partial<Record<Remedy | 'home', () => void>>} [actions]
 * @param {string} [text] in place of the usual words
 */
export function showError(code, actions = {}, text = undefined) {
  const trouble = troubles[code];
  setText(byId('error-title'), trouble.title);
  setText(byId('error-text'), text ?? trouble.text);
  setText(byId('error-retry'), trouble.button);
  byId('error-retry').onclick = actions[trouble.remedy] ?? (() => location.reload());
  byId('error-home').onclick = actions.home ?? null;
  show(byId('error-home'), actions.home);
  enter('error');
}
