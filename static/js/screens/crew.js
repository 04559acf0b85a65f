// The seats of a room, as cards in the lobby and as rows in the menu.
import { make } from '../dom.js';
import { seats } from '../draw/cooks.js';
import { couch } from '../input/couch.js';
import { keyboardHalves } from '../input/keyboard.js';
import { controlsName } from '../input/names.js';

/** @import { Game } from '../game.js' */
/** @import { SeatInfo } from '../net/api.js' */
/** @import { Session } from '../net/session.js' */

/** @param {string} key @param {string} text @param {string} label @param {() => void} action */
function button(key, text, label, action) {
  const element = make('button', { class: 'small', 'data-key': key, 'aria-label': label }, text);
  element.addEventListener('click', action);
  return element;
}

/** @param {SeatInfo} info */
function standingOf({ bot, connected, ready }) {
  if (bot) {
    return { icon: 'robot', word: 'Ready' };
  }
  if (!connected) {
    return { icon: 'alert', word: 'Away' };
  }
  return ready ? { icon: 'tick', word: 'Ready' } : { icon: 'clock', word: 'Not ready' };
}

/** @param {Game} game @param {Session} session @param {SeatInfo} info */
export function takenSeat({ pictures, emotes }, session, info) {
  const { seat, name, ready } = info;
  const own = session.own.includes(seat);
  const player = session.own.indexOf(seat);
  const { icon, word } = standingOf(info);
  return make(
    'li',
    { class: `seat seat-${seat}` },
    pictures.cook(seat, ready && !info.bot ? 'happy' : ''),
    session.lobby?.host === seat && make('span', { class: 'crown' }, pictures.icon('crown', 'Host')),
    emotes[seat] && make('span', { class: 'emoted' }, pictures.icon(`emote-${emotes[seat]}`, emotes[seat])),
    make('b', { class: 'name' }, make('bdi', {}, name), own && make('small', {}, ' (you)')),
    make('span', { class: 'standing' }, pictures.icon(icon), word),
    own &&
      session.own.length > 1 &&
      make('kbd', { class: 'controls' }, controlsName(player, session.own.length)),
    player > 0 && button(`seat-${seat}`, 'Remove', `Remove ${name}`, () => session.send('leave', { seat })),
    session.status.hosting &&
      !own &&
      button(`seat-${seat}`, 'Remove', `Remove ${name}`, () => session.send('kick', { seat })),
  );
}

/** @param {Game} game @param {Session} session @param {number} seat @param {boolean} next whether it is filled first */
export function freeSeat({ pictures }, session, seat, next) {
  const { length: players } = session.own;
  const keyboardSeats = document.body.dataset.device === 'touch' ? 1 : keyboardHalves.length;
  const addPlayer = () => session.send('add_seat', { name: seats[seat].animal });
  return make(
    'li',
    { class: `seat seat-${seat} free` },
    pictures.cook(seat, ''),
    make('span', { class: 'name' }, `${seats[seat].animal}'s seat`),
    make('span', { class: 'standing' }, 'Free'),
    next &&
      make(
        'span',
        { class: 'offers' },
        session.status.hosting && button(`seat-${seat}`, 'Add bot', 'Add bot', () => session.send('add_bot')),
        players === 0 && button(`seat-${seat}`, 'Sit here', 'Sit here', () => session.send('add_seat')),
        players > 0 &&
          players < couch.room(keyboardSeats) &&
          button('couch', 'Add player', 'Add player at this screen', addPlayer),
      ),
  );
}
