// Where a replay is, worked out from the clock and never counted, so that a stalled frame cannot make it drift.

export class Playhead {
  running = false;
  #ticksPerMs = 0;
  /** It was at this tick at this time. */
  #anchor = { tick: 0, now: 0 };

  /** In ticks, with a fraction while it runs. @param {number} now in milliseconds */
  at(now) {
    return this.#anchor.tick + (this.running ? (now - this.#anchor.now) * this.#ticksPerMs : 0);
  }

  /** @param {number} tick */
  stopAt(tick) {
    this.running = false;
    this.#anchor = { tick, now: 0 };
  }

  /** Starts, or changes pace without a jump. @param {number} ticksPerSecond @param {number} now */
  run(ticksPerSecond, now) {
    this.#anchor = { tick: this.at(now), now };
    this.#ticksPerMs = ticksPerSecond / 1000;
    this.running = true;
  }
}
