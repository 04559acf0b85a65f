// Merges keyboard, touch and gamepads into one intent, and notes which of them the player uses.
import { setAttribute } from '../dom.js';
import { connectedPads, readPad } from './gamepad.js';
import { watchKeyboard, wholeKeyboard } from './keyboard.js';
import { watchTouch } from './touch.js';

/** @import { Intent } from './keyboard.js' */

/** The style sheet shows the controls and the help for this device. @param {'keys' | 'touch' | 'pad'} device */
function use(device) {
  setAttribute(document.body, 'data-device', device);
}

/** @param {Intent} intent */
function isActive({ x, y, act }) {
  return x !== 0 || y !== 0 || act;
}

/**
 * Reports every change as it happens, so that a tap between two frames is not lost.
 * @param {() => boolean} steering whether input steers a cook just now
 * @param {(intent: Intent) => void} report
 * @returns {() => void} to be called every frame, as gamepads have no events
 */
export function watchControls(steering, report) {
  const sources = [watchKeyboard(wholeKeyboard, steering, poll), watchTouch(poll)];
  use(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  addEventListener('keydown', () => steering() && use('keys'));
  addEventListener('pointerdown', (event) => event.pointerType === 'touch' && use('touch'));

  function poll() {
    const pads = document.hidden ? [] : connectedPads().map(readPad).filter(isActive);
    if (pads.length > 0) {
      use('pad');
    }
    const intents = steering() ? [...sources.map((read) => read()), ...pads] : [];
    const { x, y } = intents.find((intent) => intent.x || intent.y) ?? { x: 0, y: 0 };
    report({ x, y, act: intents.some((intent) => intent.act) });
  }
  return poll;
}
