// The parts of a kitchen and of a view that hazards and the endless shift add. sim/wasm writes them.
// Places are in tiles, and every share runs from 0 to 1.

/** @import { Food } from './view.js' */
/** @typedef {{x: number, y: number}} Place */

/** @typedef {Place & {kind: string, raised: boolean, link: number, way: Place}} Surface `raised` is on a counter */
/** @typedef {Place & {fallen: number, left: number}} Spill it is wet once it has wholly fallen */
/** @typedef {{fixture: number, lit: boolean, fuse: number, doused: number}} Fire */
/** @typedef {Place & {shut: number, closing: boolean, left: number}} Gate */
/** @typedef {Place & {cook: number, tilesLeft: number, food: Food}} Flight */

/**
 * @typedef {object} Hazards
 * @property {Spill[]} spills
 * @property {Fire[]} fires
 * @property {Gate[]} gates
 * @property {Flight[]} flights
 * @property {number} rolled how far the floor conveyors have run
 * @property {number} slide how far the counter conveyors are through their next move
 * @property {number[]} sliding the fixtures whose food goes with that move
 */

/** @typedef {{active: boolean, stalled: boolean, risky: boolean, heat: number}} Dash one more would stall a `risky` one */
/** @typedef {{ready: boolean, wait: number, catcher?: number, fixture?: number}} Throw with what would take it now */

/** @typedef {{stat: string, tiers: number, name: string, blurb: string}} Perk */
/** @typedef {{recipe: number, size: number, served: number, bonus: number, left: number, seconds: number}} Banquet */

/**
 * @typedef {object} Shift
 * @property {number} step
 * @property {number} nextAt the score of the next step
 * @property {number} filled the share of the way there
 * @property {number[]} tiers by perk
 * @property {number[]} offer the perks on the table
 * @property {number} dealt
 * @property {number} pickLeft
 * @property {number} pickSeconds
 * @property {number} rerolls those left
 * @property {number} banishes
 * @property {number} [overtime] in seconds, once the buzzer has gone
 * @property {Banquet} [banquet]
 */

/** @param {Spill} spill */
export function isWet(spill) {
  return spill.fallen >= 1;
}
