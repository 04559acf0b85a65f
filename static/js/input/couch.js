// Shares the keyboard and the gamepads among the players at one screen. The keyboard's left half and the
// touch controls go to the first, its right half to the second, and gamepads to the last ones.

class Couch {
  /** The gamepads' own indices. One that drops out keeps its place for the round. @type {number[]} */
  #pads = [];

  /** @param {Gamepad[]} connected @param {boolean} midRound @returns {boolean} whether that changed anything */
  notice(connected, midRound) {
    const before = this.#pads;
    const present = connected.map(({ index }) => index);
    this.#pads = [...new Set([...before, ...present])].filter((index) => midRound || present.includes(index));
    return String(before) !== String(this.#pads);
  }

  /** @param {Gamepad} pad @param {number} players */
  playerOf({ index }, players) {
    return (Math.max(0, players - this.#pads.length) + this.#pads.indexOf(index)) % players;
  }

  /** Counts from 0, and is negative for a player without one. @param {number} player @param {number} players */
  padOf(player, players) {
    return player - Math.max(0, players - this.#pads.length);
  }

  /** How many players there are controls for. @param {number} keyboardSeats */
  room(keyboardSeats) {
    return keyboardSeats + this.#pads.length;
  }
}

export const couch = new Couch();
