// Shows one warning at a time: the most urgent first, and none again within its cooldown.

const showMs = 2000;
const cooldownMs = 3000;
const staleMs = 4000;

/** @typedef {{text: string, priority: number}} Warning */

export class Warnings {
  /** @type {(Warning & {at: number})[]} */
  #waiting = [];
  /** @type {(Warning & {at: number}) | undefined} */
  #showing;
  /** When each text last left the screen. @type {Map<string, number>} */
  #ended = new Map();

  /** @param {Warning} warning @param {number} now */
  raise(warning, now) {
    const { text } = warning;
    const cooling = now - (this.#ended.get(text) ?? -Infinity) < cooldownMs;
    if (!cooling && this.#showing?.text !== text && !this.#waiting.some((other) => other.text === text)) {
      this.#waiting.push({ ...warning, at: now });
      this.#waiting.sort((a, b) => b.priority - a.priority);
    }
  }

  /** @param {number} now @returns {Warning | undefined} */
  current(now) {
    this.#waiting = this.#waiting.filter(({ at }) => now - at < staleMs);
    const showing = this.#showing;
    if (showing && (now - showing.at >= showMs || this.#waiting[0]?.priority > showing.priority)) {
      this.#ended.set(showing.text, now);
      this.#showing = undefined;
    }
    if (!this.#showing && this.#waiting.length > 0) {
      this.#showing = { ...this.#waiting[0], at: now };
      this.#waiting.shift();
    }
    return this.#showing;
  }
}
