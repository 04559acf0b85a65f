// The front door: a name, and three ways in.
import { byId, onClick, setText, show } from '../dom.js';
import { seats } from '../draw/cooks.js';
import { recall, save, saved } from '../storage.js';

const names = [
  'Basil',
  'Pepper',
  'Miso',
  'Clove',
  'Olive',
  'Ginger',
  'Pickle',
  'Waffle',
  'Saffron',
  'Noodle',
  'Truffle',
  'Mochi',
];
const nameField = byId('name', HTMLInputElement);
const codeField = byId('code', HTMLInputElement);

/** What was typed, or else the suggestion in the empty field. */
export function playerName() {
  return nameField.value.trim() || nameField.placeholder;
}

/** A code as people paste it: in a whole link, or with spaces and dashes. @param {string} text */
function codeIn(text) {
  return (/[?&]room=([^&#\s]*)/.exec(text)?.[1] ?? text).replace(/[\s-]/g, '').toUpperCase();
}

/** Puts an invitation, or else the last room, within one press. @param {string} invitedTo */
export function refreshLanding(invitedTo) {
  const room = codeIn(invitedTo) || recall('room');
  codeField.value = '';
  show(byId('invited'), room);
  byId('invited').dataset.room = room;
  setText(byId('invited'), `${invitedTo ? 'Join' : 'Back to'} room ${room}`);
  byId('invited').classList.toggle('primary', Boolean(invitedTo));
  byId('quick').classList.toggle('primary', !invitedTo);
}

/**
 * @param {import('../game.js').Game} game
 * @param {import('../draw/pictures.js').Pictures} pictures
 */
export function setUpLanding(game, pictures) {
  nameField.maxLength = game.config.max_name_length;
  nameField.placeholder = names[Math.floor(Math.random() * names.length)];
  nameField.value = saved('settings').name ?? '';
  nameField.addEventListener('input', () => save('settings', { name: nameField.value }));
  byId('crew').append(...seats.map((_, seat) => pictures.cook(seat, seat === 2 ? 'happy' : '')));

  onClick('quick', () => game.create(true));
  onClick('create', () => game.create(false));
  onClick('invited', () => game.join(byId('invited').dataset.room ?? ''));
  nameField.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && !event.isComposing) {
      /** @type {HTMLElement} */ (byId('landing').querySelector('.primary')).click();
    }
  });
  byId('join-form').addEventListener('submit', (event) => {
    event.preventDefault();
    const code = codeIn(codeField.value);
    const wellFormed = /^[0-9A-Z]{5}$/.test(code);
    setText(byId('code-problem'), wellFormed ? '' : 'A room code is five letters or digits.');
    if (wellFormed) {
      game.join(code, event.submitter?.id === 'watch');
    }
  });
}
