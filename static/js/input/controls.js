// Merges keyboard, touch and gamepads into an intent for each seat, and notes which of them is in use.
import { setAttribute } from '../dom.js';
import { couch } from './couch.js';
import { connectedPads, readPad } from './gamepad.js';
import { keyboardHalves, watchKeyboard, wholeKeyboard } from './keyboard.js';
import { watchTouch } from './touch.js';

/** @import { Intent } from './keyboard.js' */

/** The style sheet shows the controls and the help for this device. @param {'keys' | 'touch' | 'pad'} device */
function use(device) {
  setAttribute(document.body, 'data-device', device);
}

/** @param {Intent} intent */
function isActive(intent) {
  return Object.values(intent).some(Boolean);
}

/** @param {Intent[]} intents @returns {Intent} */
function merged(intents) {
  const { x, y } = intents.find((intent) => intent.x || intent.y) ?? { x: 0, y: 0 };
  const held = (/** @type {keyof Intent} */ button) => intents.some((intent) => intent[button]);
  return { x, y, act: held('act'), dash: held('dash'), throw: held('throw') };
}

/**
 * Reports every change as it happens, so that a tap between two frames is not lost.
 * @param {() => boolean} steering whether input steers a cook just now
 * @param {() => number[]} ownSeats
 * @param {(seat: number, intent: Intent) => void} report
 * @returns {() => void} to be called every frame, as gamepads have no events
 */
export function watchControls(steering, ownSeats, report) {
  const whole = watchKeyboard(wholeKeyboard, steering, poll);
  const halves = keyboardHalves.map((half) => watchKeyboard(half, steering, poll));
  const touch = watchTouch(poll);
  use(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  addEventListener('keydown', () => steering() && use('keys'));
  addEventListener('pointerdown', (event) => event.pointerType === 'touch' && use('touch'));

  function poll() {
    const own = ownSeats();
    const pads = document.hidden ? [] : connectedPads().filter((pad) => isActive(readPad(pad)));
    // With several players, the help stays with the first one's device.
    if (pads.some((pad) => own.length < 2 || couch.playerOf(pad, own.length) === 0)) {
      use('pad');
    }
    own.forEach((seat, player) => {
      const sources = [own.length > 1 ? halves[player] : whole, player === 0 && touch];
      const theirPads = pads.filter((pad) => couch.playerOf(pad, own.length) === player);
      const intents = [...sources.flatMap((read) => (read ? read() : [])), ...theirPads.map(readPad)];
      report(seat, merged(steering() ? intents : []));
    });
  }
  return poll;
}
