// Keys by physical position, so that the same cluster steers on every layout.

/** @typedef {{x: number, y: number, act: boolean, dash: boolean, throw: boolean}} Intent each axis from -1 to 1 */
/** @typedef {Record<'up' | 'left' | 'down' | 'right' | 'act' | 'dash' | 'throw', string[]>} Bindings */

/** One for each of two players; someone who plays alone has both. @type {Bindings[]} */
export const keyboardHalves = [
  {
    up: ['KeyW'],
    left: ['KeyA'],
    down: ['KeyS'],
    right: ['KeyD'],
    act: ['Space'],
    dash: ['ShiftLeft', 'KeyQ'],
    throw: ['KeyE'],
  },
  {
    up: ['ArrowUp'],
    left: ['ArrowLeft'],
    down: ['ArrowDown'],
    right: ['ArrowRight'],
    act: ['Enter', 'NumpadEnter'],
    dash: ['ShiftRight', 'Comma'],
    throw: ['Period'],
  },
];

export const wholeKeyboard = /** @type {Bindings} */ (
  Object.fromEntries(
    Object.entries(keyboardHalves[0]).map(([name, codes]) => [
      name,
      [...codes, ...keyboardHalves[1][/** @type {keyof Bindings} */ (name)]],
    ]),
  )
);

/** What is printed on the keys, where the browser tells. @type {Map<string, string> | undefined} */
let layout;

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
    dash: held(bindings.dash) > 0,
    throw: held(bindings.throw) > 0,
  });
}

export async function learnKeyNames() {
  layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap().catch(() => undefined);
}

/** `KeyW` reads W, or Z on a French keyboard. @param {string} code */
export function keyName(code) {
  return (
    layout?.get(code)?.toUpperCase() ?? (code === 'Period' ? '.' : code.replace(/^Key|Left$|Right$/, ''))
  );
}
