// Presses meant for the perk cards, from keys, gamepads, fingers and the mouse.
import { byId } from '../dom.js';
import { connectedPads } from './gamepad.js';
import { isForeign } from './keyboard.js';
import { cardButtons } from './names.js';

/** @import { CardButton } from './names.js' */

const buttons = /** @type {CardButton[]} */ (Object.keys(cardButtons));

/** @param {(button: CardButton) => unknown} press @returns {() => void} to be called every frame */
export function watchCardButtons(press) {
  const pressUnder = (/** @type {Event} */ { target }) => {
    const name = target instanceof Element && target.closest('[data-card]')?.getAttribute('data-card');
    buttons.filter((button) => button === name).forEach(press);
  };
  // A second finger gets no click while the first is on the stick. A click with no pointer is a key's.
  byId('cards').addEventListener('pointerdown', (event) => event.button === 0 && pressUnder(event));
  byId('cards').addEventListener('click', (event) => event.detail === 0 && pressUnder(event));
  byId('cards').addEventListener('mousedown', (event) => event.preventDefault());
  addEventListener('keydown', (event) => {
    if (!event.repeat && !isForeign(event)) {
      buttons.filter((button) => cardButtons[button].code === event.code).forEach(press);
    }
  });

  /** @type {CardButton[]} */
  let down = [];
  return () => {
    const pads = connectedPads();
    const before = down;
    down = buttons.filter((button) => pads.some((pad) => pad.buttons[cardButtons[button].index]?.pressed));
    down.filter((button) => !before.includes(button)).forEach(press);
  };
}
