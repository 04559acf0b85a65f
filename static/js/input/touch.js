// The on-screen stick and buttons. Each captures its own finger, so they work together.
import { byId } from '../dom.js';
import { shapeStick } from './stick.js';

/**
 * Follows one finger from its landing on an element to its lifting.
 * @param {HTMLElement} element
 * @param {(finger: PointerEvent | null) => void} moved
 */
function followFinger(element, moved) {
  /** @type {number | null} */
  let finger = null;
  const lift = () => {
    finger = null;
    element.classList.remove('held');
    moved(null);
  };
  element.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    if (finger === null) {
      finger = event.pointerId;
      element.setPointerCapture(finger);
      element.classList.add('held');
      moved(event);
    }
  });
  element.addEventListener('pointermove', (event) => event.pointerId === finger && moved(event));
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel', 'lostpointercapture'])) {
    element.addEventListener(type, (event) => event.pointerId === finger && lift());
  }
  // Browsers move a touch to a nearby button, such as a perk card, unless its own element takes clicks too.
  for (const type of ['contextmenu', 'mousedown']) {
    element.addEventListener(type, (event) => event.preventDefault());
  }
  addEventListener('blur', lift);
}

/** @param {() => void} changed @returns {() => import('./keyboard.js').Intent} */
export function watchTouch(changed) {
  const intent = { x: 0, y: 0, act: false, dash: false, throw: false };
  const knob = new KeyframeEffect(byId('knob'), null, { fill: 'forwards' });
  new Animation(knob).play();

  followFinger(byId('stick-zone'), (finger) => {
    const { left, top, width } = byId('stick').getBoundingClientRect();
    const radius = width / 2;
    const [x, y] = finger
      ? [(finger.clientX - left) / radius - 1, (finger.clientY - top) / radius - 1]
      : [0, 0];
    const travel = (radius * 0.6) / Math.max(1, Math.hypot(x, y));
    knob.setKeyframes([{ translate: `${x * travel}px ${y * travel}px` }]);
    Object.assign(intent, shapeStick(x, y));
    changed();
  });
  for (const button of /** @type {const} */ (['act', 'dash', 'throw'])) {
    followFinger(byId(button), (finger) => {
      intent[button] = finger !== null;
      changed();
    });
  }
  return () => intent;
}
