// Crumbs, steam and confetti, from a fixed pool: when it is full, the oldest makes way.

const poolSize = 120;

/**
 * @typedef {object} Burst
 * @property {string} sprite
 * @property {number} count
 * @property {number} [speed] outward, in art units a second
 * @property {number} [lift] upward, in art units a second
 * @property {number} [gravity]
 * @property {number} [size]
 * @property {number} [lifeMs]
 * @property {string[]} [tints] taken in turn
 */

export class Particles {
  #pool = Array.from({ length: poolSize }, () => ({
    sprite: '',
    tint: '',
    x: 0,
    y: 0,
    dx: 0,
    dy: 0,
    gravity: 0,
    size: 0,
    born: 0,
    lifeMs: 0,
  }));
  #next = 0;

  /** @param {Burst} burst @param {{x: number, y: number}} from @param {number} now */
  emit(
    { sprite, count, speed = 60, lift = 0, gravity = 0, size = 0.5, lifeMs = 600, tints = [''] },
    from,
    now,
  ) {
    for (let index = 0; index < count; index += 1) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const pace = speed * (0.6 + Math.random() * 0.6);
      Object.assign(this.#pool[this.#next], {
        sprite,
        gravity,
        lifeMs,
        x: from.x,
        y: from.y,
        born: now,
        tint: tints[index % tints.length],
        dx: Math.cos(angle) * pace,
        dy: Math.sin(angle) * pace * 0.7 - lift,
        size: size * (0.7 + Math.random() * 0.6),
      });
      this.#next = (this.#next + 1) % poolSize;
    }
  }

  /** A particle's place follows from its age, so a stalled frame changes nothing.
   * @param {import('./pen.js').Pen} pen @param {number} now */
  draw(pen, now) {
    for (const { sprite, tint, x, y, dx, dy, gravity, size, born, lifeMs } of this.#pool) {
      if (now - born < lifeMs) {
        const age = (now - born) / 1000;
        const left = 1 - (now - born) / lifeMs;
        const look = {
          tint,
          scale: size * (0.5 + left / 2),
          alpha: Math.min(1, left * 2),
          // What falls seems to tumble. Really turning it would take a bitmap for every angle.
          squash: gravity ? 0.7 + 0.3 * Math.cos(dx * age * 0.2) : 1,
        };
        pen.sprite(sprite, x + dx * age, y + dy * age + (gravity * age * age) / 2, look);
      }
    }
  }
}
