// Keys by physical position, so that the same cluster steers on every layout.

/** @typedef {{x: number, y: number, act: boolean}} Intent each axis from -1 to 1 */
/** @typedef {Record<'up' | 'left' | 'down' | 'right' | 'act', string[]>} Bindings */

/** @type {Bindings} */
export const wholeKeyboard = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  act: ['Space', 'Enter', 'NumpadEnter'],
};

/** Whether a key belongs to the browser or to a text field. @param {KeyboardEvent} event */
export function isForeign(event) {
  const typing =
    event.target instanceof Element && event.target.matches('input:not([type=checkbox]), textarea');
  return typing || event.ctrlKey || event.altKey || event.metaKey;
}

/**
 * @param {Bindings} bindings
 * @param {() => boolean} steering whether the keys steer a cook just now
 * @param {() => void} changed
 * @returns {() => Intent}
 */
export function watchKeyboard(bindings, steering, changed) {
  const bound = new Set(Object.values(bindings).flat());
  /** @type {Set<string>} */
  const down = new Set();
  const releaseAll = () => {
    down.clear();
    changed();
  };
  addEventListener('keydown', (event) => {
    const pressesButton = bindings.act.includes(event.code) && event.target instanceof HTMLButtonElement;
    if (event.key === 'Meta') {
      // macOS reports no release for keys that come up under Command.
      releaseAll();
    } else if (bound.has(event.code) && steering() && !isForeign(event) && !pressesButton) {
      event.preventDefault();
      down.add(event.code);
      changed();
    }
  });
  addEventListener('keyup', (event) => down.delete(event.code) && changed());
  addEventListener('blur', releaseAll);
  document.addEventListener('visibilitychange', releaseAll);

  const held = (/** @type {string[]} */ codes) => Number(codes.some((code) => down.has(code)));
  return () => ({
    x: held(bindings.right) - held(bindings.left),
    y: held(bindings.down) - held(bindings.up),
    act: held(bindings.act) > 0,
  });
}

/** The letters on the steering keys: WASD, or ZQSD on a French keyboard, where the browser tells. */
export async function steeringLetters() {
  const layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap().catch(() => undefined);
  return [...'WASD'].map((letter) => layout?.get(`Key${letter}`)?.toUpperCase() ?? letter).join('');
}
