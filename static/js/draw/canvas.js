// Blank canvases, and sprites turned into bitmaps.

/** @template {{width: number, height: number}} Canvas
 * @param {Canvas} canvas @param {number} width @param {number} height */
function sized(canvas, width, height) {
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return canvas;
}

/** @param {number} width @param {number} height in pixels */
export function blankCanvas(width, height) {
  return sized(document.createElement('canvas'), width, height);
}

/** @param {number} width @param {number} height in pixels */
export function blankOffscreen(width, height) {
  return sized(new OffscreenCanvas(1, 1), width, height);
}

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let easel;

/** A blank canvas that holds until the next call. A new one would cost more than what is drawn on it.
 * @param {number} width @param {number} height in pixels */
export function blankEasel(width, height) {
  easel ??= /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext('2d'));
  sized(easel.canvas, width, height);
  return easel;
}

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

/**
 * An `ImageBitmap` is cheaper to draw than a canvas, which is copied aside in case it changes.
 * @param {import('./sprites.js').Sprite} sprite
 * @param {number} density pixels per unit
 * @param {string} tint multiplied into the picture, if not empty
 */
export function rasterise({ strip, top, box }, density, tint) {
  const context = blankEasel(box.width * density, box.height * density);
  const { canvas } = context;
  const { width, height } = canvas;
  const [across, down] = [width / box.width, height / box.height];
  context.drawImage(strip, 0, -top * down, strip.width * across, strip.height * down);
  const bitmap = canvas.transferToImageBitmap();
  if (!tint) {
    return bitmap;
  }
  context.fillStyle = tint;
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'multiply';
  context.drawImage(bitmap, 0, 0);
  context.globalCompositeOperation = 'destination-in';
  context.drawImage(bitmap, 0, 0);
  return canvas.transferToImageBitmap();
}
