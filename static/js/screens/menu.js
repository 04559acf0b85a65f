// The help and settings sheet, the emote buttons, and the keys that work on every screen.
import { byId, make, onClick, refillBetweenClicks, setAttribute, setText, show } from '../dom.js';
import { resetHints } from '../hud/hints.js';
import { isForeign, keyName, learnKeyNames } from '../input/keyboard.js';
import { save, saved } from '../storage.js';
import { spoken } from '../words.js';
import { takenSeat } from './crew.js';
import { currentScreen, inKitchen } from './machine.js';
import { toast } from './toast.js';

/** @import { Game } from '../game.js' */

const menu = byId('menu', HTMLDialogElement);

/** Whether the controls steer a cook just now, and not the menus. */
export function isSteering() {
  return ['countdown', 'play'].includes(currentScreen()) && !menu.open;
}

export function toggleMenu() {
  if (menu.open) {
    menu.close();
  } else {
    menu.showModal();
  }
}

/** During a round the host manages the crew from here. @param {Game} game */
export function renderMenu(game) {
  const { session } = game;
  const managing = session?.status.hosting && inKitchen();
  refillBetweenClicks(byId('menu-seats'), () =>
    managing ? (session.lobby?.seats.map((info) => takenSeat(game, session, info)) ?? []) : [],
  );
  setText(
    byId('menu-room'),
    session ? `Room ${session.room}${inKitchen() ? ' · the clock keeps running' : ''}` : '',
  );
  show(byId('stop-round'), managing);
  show(byId('menu-leave'), session);
}

/** @param {Game} game @param {{muted?: boolean, fps?: boolean}} change */
function applySettings({ speaker, pictures }, change) {
  const { muted = false, fps = false } = { ...saved('settings'), ...change };
  speaker.muted = muted;
  byId('sound-on', HTMLInputElement).checked = !muted;
  byId('fps-on', HTMLInputElement).checked = fps;
  byId('mute').replaceChildren(pictures.icon(muted ? 'muted' : 'sound'));
  setAttribute(byId('mute'), 'aria-pressed', String(muted));
  show(byId('fps'), fps);
}

/** @param {Game} game */
function setUpSettings(game) {
  const change = (/** @type {{muted?: boolean, fps?: boolean}} */ entries) => {
    save('settings', entries);
    applySettings(game, entries);
  };
  applySettings(game, {});
  onClick('mute', () => change({ muted: !game.speaker.muted }));
  onClick('sound-on', () => change({ muted: !game.speaker.muted }));
  onClick('fps-on', () => change({ fps: byId('fps-on', HTMLInputElement).checked }));
  onClick('hints-again', () => {
    resetHints();
    menu.close();
    toast('Hints will show from the next round.');
  });
}

/** @param {Game} game */
function setUpEmotes(game) {
  const { emotes } = game.config;
  for (const bar of document.querySelectorAll('.emotes')) {
    bar.append(
      ...emotes.map((emote, index) => {
        const button = make(
          'button',
          { class: 'round', title: `${spoken(emote)} (${index + 1})` },
          game.pictures.icon(`emote-${emote}`, spoken(emote)),
        );
        button.addEventListener('click', () => game.session?.send('emote', { emote }));
        return button;
      }),
    );
  }
  addEventListener('keydown', (event) => {
    const emote = emotes[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
    if (emote && game.session?.own.length && !event.repeat && !isForeign(event)) {
      game.session.send('emote', { emote });
    }
  });
}

/** @param {Game} game */
export function setUpMenu(game) {
  setUpSettings(game);
  setUpEmotes(game);
  document.querySelectorAll('.open-menu').forEach((button) => button.addEventListener('click', toggleMenu));
  onClick('menu-close', () => menu.close());
  onClick('stop-round', () => {
    menu.close();
    game.session?.send('to_lobby');
  });
  onClick('menu-leave', () => {
    menu.close();
    game.leave();
  });
  // A button that kept the keyboard would swallow the next press of Space.
  menu.addEventListener('close', () => inKitchen() && byId('kitchen').focus());
  byId('play').addEventListener('click', () => byId('kitchen').focus());
  addEventListener('keydown', (event) => {
    if (!isForeign(event) && !event.repeat && (event.key === '?' || (event.key === 'Escape' && !menu.open))) {
      event.preventDefault();
      toggleMenu();
    }
  });
  learnKeyNames().then(() => {
    for (const keys of document.querySelectorAll('.steering-keys, .letter-keys')) {
      setText(
        keys,
        keys.textContent.replace(/[A-Z]/g, (letter) => keyName(`Key${letter}`)),
      );
    }
  });
}
