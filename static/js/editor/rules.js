// The editor's side of editor.wasm, which alone reads, judges and plays a level.
import { readKitchen, readView } from '../view.js';
import { loadModule } from '../wasm.js';

/** @import { Kitchen, View } from '../view.js' */

/** @typedef {{x: number, y: number}} Tile */
/** @typedef {{kind: string, item?: string, solid?: boolean, way?: string, pair?: number, schedule?: number}} Entry what a character of the grid stands for */
/** @typedef {{name?: string, parts: {item: string, form: string, count?: number}[]}} Dish */
/** @typedef {{ingredients: Record<string, object>, recipes: Record<string, Dish>}} Book */
/** @typedef {{message: string, line: number, column: number, tile?: Tile}} Problem */
/** @typedef {{tick: number, stars: number, served: number, missed: number, failure: string}} Standing */

/**
 * @typedef {object} Level the keys of a file that the editor's code names; the rest pass through
 * @property {string} id
 * @property {string} name
 * @property {string} [blurb]
 * @property {number | number[]} target_score
 * @property {string[]} grid
 * @property {Record<string, Entry>} [legend]
 * @property {{recipes: string[]}} orders
 * @property {{gates?: object[], spill_interval_s?: number[]}} [hazards]
 * @property {Book} [recipes]
 */

/**
 * @typedef {object} Report on a well-formed file
 * @property {string} text the file, decoded
 * @property {Level} level
 * @property {Problem[]} breaches
 * @property {Kitchen} kitchen as much of it as can be drawn
 * @property {View} view with nobody in it
 * @property {Level} standalone the level with the recipes that it uses inside, for a server with another book
 * @property {number} smallestCrew
 * @property {number} largestCrew
 */

/**
 * @typedef {object} Stock
 * @property {Record<string, Entry>} legend the built-in characters
 * @property {string[]} maybeSolid kinds
 * @property {string[]} ways
 * @property {Book} book the shared one
 * @property {{name: string, text: string}[]} examples
 * @property {number} maxSide
 * @property {number} maxCooks
 * @property {number} maxGates
 * @property {number} limitBytes
 * @property {number} ticksPerSecond
 */

/** The module counts a tile's row and column from 1. @param {any} problem @returns {Problem} */
function problemOf({ message, place, row, column }) {
  return { message, ...place, tile: row && { x: column - 1, y: row - 1 } };
}

export class Rules {
  #module;

  static async load() {
    return new Rules(await loadModule('editor'));
  }

  /** @param {import('../wasm.js').Module} module */
  constructor(module) {
    this.#module = module;
    module.call.stock();
    /** @type {Stock} */
    this.stock = JSON.parse(module.reply);
  }

  /** @param {string | Uint8Array} file @returns {{report?: Report, malformed?: Problem}} one or the other */
  review(file) {
    this.#module.given(file).review();
    const { malformed, strict, kitchen: named, view, ...rest } = JSON.parse(this.#module.reply);
    if (malformed) {
      return { malformed: problemOf(malformed) };
    }
    const kitchen = readKitchen(named.plan, named.names, named.level);
    const level = JSON.parse(strict);
    const breaches = rest.breaches.map(problemOf);
    return {
      report: { ...rest, level, breaches, kitchen, view: readView(view, kitchen), standalone: named.level },
    };
  }

  /** The file, changed only where it differs from `level`. @param {string} text @param {Level} level */
  restate(text, level) {
    const sound = this.#module.given(text + JSON.stringify(level)).restate(new Blob([text]).size);
    const { reply } = this.#module;
    return sound ? { text: reply } : { malformed: { message: reply, line: 0, column: 0 } };
  }

  /** @param {string} text @param {number} seed @param {number} cooks */
  startTrial(text, seed, cooks) {
    return Boolean(this.#module.given(text).start_trial(seed, cooks));
  }

  /** @param {number} tick @returns {Standing & {over: boolean}} */
  playTo(tick) {
    const over = !this.#module.call.play_to(tick);
    return { ...JSON.parse(this.#module.reply), over };
  }

  /** @param {Kitchen} kitchen @param {number} time in ticks @param {number} eventsAfter a tick */
  view(kitchen, time, eventsAfter) {
    this.#module.call.frame(time, eventsAfter);
    return readView(this.#module.reply, kitchen);
  }
}
