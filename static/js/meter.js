// What the latest frame showed and cost, for the FPS readout, the page benchmark and the tests.

/**
 * @typedef {object} Frame
 * @property {import('./view.js').Kitchen} kitchen
 * @property {import('./view.js').View} view
 * @property {import('./draw/renderer.js').Viewpoint} viewpoint
 * @property {import('./draw/camera.js').Camera | undefined} camera
 * @property {number} frameMs script time, from reading input to the last write
 */

/** Sends a `frame` event, whose detail is a `Frame`, after each one that is drawn. */
export const meter = new EventTarget();

/** @param {(text: string) => void} report called about once a second */
export function watchFrameRate(report) {
  let [frames, busyMs, since] = [0, 0, performance.now()];
  meter.addEventListener('frame', (event) => {
    const now = performance.now();
    frames += 1;
    busyMs += /** @type {CustomEvent<Frame>} */ (event).detail.frameMs;
    if (now - since >= 1000) {
      report(`${Math.round((frames * 1000) / (now - since))} fps · ${(busyMs / frames).toFixed(1)} ms`);
      [frames, busyMs, since] = [0, 0, now];
    }
  });
}
