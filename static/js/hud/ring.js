// A ring that fills clockwise around an icon. It moves in steps, so most frames write nothing.
import { make, setAttribute, shape } from '../dom.js';

const steps = 16;

export class Ring {
  #arc = shape('circle', { r: 8.6, pathLength: steps });

  /** @param {Node} centre */
  constructor(centre) {
    const dial = shape('svg', { viewBox: '-10 -10 20 20', 'aria-hidden': 'true' });
    dial.append(this.#arc);
    this.element = make('span', { class: 'ring' }, dial, centre);
    this.fill(0);
  }

  /** @param {number} share */
  fill(share) {
    setAttribute(this.#arc, 'stroke-dasharray', `${Math.ceil(share * steps)} ${steps}`);
  }
}
