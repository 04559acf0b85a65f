// Buttons, keys and pointers, each handed to whichever screening is on show.
import { byId, make, onClick, setText } from '../dom.js';
import { isForeign, watchKeyboard, wholeKeyboard } from '../input/keyboard.js';
import { bits } from './tape.js';
import { legend } from './tracks.js';

/** @import { Screening } from './screening.js' */
/** @typedef {(screening: Screening) => void} Action */
/** @typedef {() => Screening | undefined} Current */

/** By the id of its button. @type {Record<string, Action>} */
const actions = {
  'previous-event': (screening) => screening.seekEvent('previousEvent'),
  back: (screening) => screening.seek(screening.tick - 1),
  run: (screening) => (screening.playhead.running ? screening.pause() : screening.play()),
  forward: (screening) => screening.seek(screening.tick + 1),
  'next-event': (screening) => screening.seekEvent('nextEvent'),
  'take-over': (screening) => {
    if (screening.seat === undefined) {
      // Or Space would press the button again.
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
      screening.takeOver();
    } else {
      screening.pause();
    }
  },
};

/** @type {Record<string, Action>} */
const watchingKeys = {
  Space: actions.run,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  'Shift ArrowLeft': actions['previous-event'],
  'Shift ArrowRight': actions['next-event'],
  Home: (screening) => screening.seek(0),
  End: (screening) => screening.seek(Infinity),
  KeyT: actions['take-over'],
};

/** @type {Record<string, Action>} */
const playingKeys = {
  Escape: (screening) => screening.pause(),
  Digit1: ({ tape }) => tape.pick(0),
  Digit2: ({ tape }) => tape.pick(1),
  Digit3: ({ tape }) => tape.pick(2),
};

/** @param {Screening} screening @param {KeyboardEvent} event */
function actionFor(screening, { code, shiftKey, target }) {
  if (screening.seat !== undefined) {
    return playingKeys[code];
  }
  const focused = (/** @type {string} */ selector) => target instanceof Element && target.matches(selector);
  const taken = focused('select') || (code === 'Space' && focused('button, summary, [type=checkbox]'));
  return taken ? undefined : watchingKeys[`${shiftKey ? 'Shift ' : ''}${code}`];
}

/** @param {Current} current */
function watchKeys(current) {
  const steering = () => current()?.seat !== undefined;
  const steer = () => {
    const screening = current();
    // The ticks that a slow frame still owes belong to the keys as they were.
    screening?.catchUp();
    if (steering()) {
      const { x, y, act, dash, throw: throwing } = readKeys();
      const buttons = (act ? bits.act : 0) | (dash ? bits.dash : 0) | (throwing ? bits.throw : 0);
      screening?.tape.steer(x, y, buttons);
    }
  };
  const readKeys = watchKeyboard(wholeKeyboard, steering, steer);
  // Only a held step repeats, and not one that was steering a cook until the take-over ended.
  let stepping = false;
  addEventListener('keydown', (event) => {
    stepping = event.repeat ? stepping : !steering() && event.code.startsWith('Arrow');
    const screening = current();
    const onSlider = event.target === byId('scrub') && !(event.ctrlKey || event.altKey || event.metaKey);
    const action = screening && (onSlider || !isForeign(event)) && actionFor(screening, event);
    if (action) {
      event.preventDefault();
      if (stepping || !event.repeat) {
        action(screening);
      }
    }
  });
}

/** @param {Current} current */
function watchScrubbing(current) {
  const scrub = byId('scrub', HTMLInputElement);
  scrub.addEventListener('input', () => current()?.seek(scrub.valueAsNumber));
  const tracks = byId('tracks');
  const follow = (/** @type {PointerEvent} */ { offsetX, pointerId }) => {
    const screening = current();
    if (tracks.hasPointerCapture(pointerId)) {
      screening?.seek(screening.tracks.tickAt(offsetX));
    }
  };
  tracks.addEventListener('pointerdown', (event) => {
    tracks.setPointerCapture(event.pointerId);
    follow(event);
  });
  tracks.addEventListener('pointermove', follow);
  setText(byId('legend'), legend);
}

/** @param {Screening} screening @param {string} build */
function save(screening, build) {
  screening.pause();
  const file = screening.tape.toFile(build);
  const link = make('a', { href: URL.createObjectURL(file), download: file.name });
  link.click();
  URL.revokeObjectURL(link.href);
}

/** @param {Current} current @param {string} build what a saved take-over names as its recorder */
export function setUpControls(current, build) {
  const on = (/** @type {Action} */ action) => () => {
    const screening = current();
    return screening && action(screening);
  };
  Object.entries(actions).forEach(([id, action]) => onClick(id, on(action)));
  onClick(
    'save',
    on((screening) => save(screening, build)),
  );
  const redraw = on((screening) => screening.redraw());
  byId('speed').addEventListener(
    'change',
    on((screening) => screening.playhead.running && screening.play()),
  );
  byId('zoom').addEventListener('change', redraw);
  byId('overlay').addEventListener('change', redraw);
  new ResizeObserver(redraw).observe(byId('picture'));
  // A hidden tab gets no frames, and the round must not run on without its player.
  document.addEventListener(
    'visibilitychange',
    on((screening) => screening.pause()),
  );
  watchScrubbing(current);
  watchKeys(current);
}
