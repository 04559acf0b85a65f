// Buttons that keep the keyboard when they run out, as Undo does; a `disabled` one would drop it.
import { setAttribute } from '../dom.js';

/** @param {Element} button @param {unknown} enabled */
export function setEnabled(button, enabled) {
  setAttribute(button, 'aria-disabled', String(!enabled));
}

/** @template {HTMLElement} Button @param {Button} button @param {() => void} action */
export function onPress(button, action) {
  button.addEventListener('click', () => button.getAttribute('aria-disabled') !== 'true' && action());
  return button;
}
