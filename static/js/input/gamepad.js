// Gamepads in the standard mapping: they steer a cook, and walk through the menus.
import { shapeStick } from './stick.js';

const buttons = { act: 0, dash: 1, throw: 2, menu: 9, up: 12, down: 13, left: 14, right: 15 };

export function connectedPads() {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

/** @param {Gamepad} pad @returns {import('./keyboard.js').Intent & {menu: boolean}} */
export function readPad(pad) {
  const held = (/** @type {keyof typeof buttons} */ name) =>
    Number(pad.buttons[buttons[name]]?.pressed ?? false);
  const x = held('right') - held('left') || (pad.axes[0] ?? 0);
  const y = held('down') - held('up') || (pad.axes[1] ?? 0);
  return {
    ...shapeStick(x, y),
    act: held('act') > 0,
    dash: held('dash') > 0,
    throw: held('throw') > 0,
    menu: held('menu') > 0,
  };
}

/** @param {number} step 1 or -1 */
function moveFocus(step) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const controls = [...scope.querySelectorAll('button:enabled, a[href], input[type=checkbox]')].filter(
    (control) => control.getClientRects().length > 0,
  );
  const from = controls.indexOf(/** @type {Element} */ (document.activeElement));
  /** @type {HTMLElement | undefined} */ (controls.at((from + step) % controls.length))?.focus();
}

/**
 * @param {() => boolean} steering
 * @param {() => void} toggleMenu
 * @returns {() => void} to be called every frame
 */
export function padMenus(steering, toggleMenu) {
  let before = { step: 0, act: false, menu: false };
  return () => {
    const pads = connectedPads().map(readPad);
    const step = Math.sign(Math.round(pads.reduce((sum, { x, y }) => sum + x + y, 0)));
    const now = { step, act: pads.some((pad) => pad.act), menu: pads.some((pad) => pad.menu) };
    if (now.menu && !before.menu) {
      toggleMenu();
    } else if (!steering() && step && step !== before.step) {
      moveFocus(step);
    } else if (!steering() && now.act && !before.act) {
      /** @type {HTMLElement | null} */ (document.activeElement)?.click();
    }
    before = now;
  };
}
