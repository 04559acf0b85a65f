// Simulated gamepads in the standard mapping.

const padButtons = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, LT: 6, RT: 7, start: 9, down: 13 };

/** Runs in the page, before its own scripts: those in `window.pads` are connected. */
export function preparePads() {
  window.pads = [];
  navigator.getGamepads = () => window.pads;
}

export async function plugIn({ page }) {
  const index = await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    return window.pads.push({ index: window.pads.length, axes: [0, 0], buttons }) - 1;
  });
  return {
    tilt: (x, y) => page.evaluate(([pad, axes]) => (window.pads[pad].axes = axes), [index, [x, y]]),
    tap: (name) =>
      page.evaluate(
        async ([pad, button]) => {
          for (const pressed of [true, false]) {
            window.pads[pad].buttons[button].pressed = pressed;
            await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
          }
        },
        [index, padButtons[name]],
      ),
  };
}
