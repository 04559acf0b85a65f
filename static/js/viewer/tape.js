// One replay file in a WebAssembly module of its own. sim/wasm/viewer writes the values typed here.
import { readKitchen, readView } from '../view.js';
import { loadModule } from '../wasm.js';

/** @typedef {{check: string, clause: string, tick: number, message: string, cook_bits: number, fixture: number}} Failure */
/** @typedef {{ticks: number, hash: string, lastEvents: ToldEvent[], failure?: Failure}} Outcome what the round comes to in this page */
/** @typedef {{name: string, before: string, after: string}} Change */
/** @typedef {{size: number, zone: {x: number, y: number}[], move: number[], buttons: number}} Body */
/** @typedef {{tick: number, type: string} & Record<string, string | number>} ToldEvent as the rig prints it */
/** @typedef {{held: number[][], marks: {tick: number, type: string, cook: number}[]}} Tracks */

/**
 * @typedef {object} Recording what the file says of itself; text that it lacks is empty
 * @property {{plan: string, names: any, level: any}} kitchen
 * @property {string} seed
 * @property {number} cooks
 * @property {number} ticks
 * @property {number} ticksPerSecond
 * @property {string} hash
 * @property {string} failedCheck
 * @property {string} build
 */

/**
 * @typedef {object} Inspection
 * @property {number} tick
 * @property {string} hash
 * @property {{state: Record<string, unknown>, changes: Change[], bodies: Body[]}} substep
 * @property {ToldEvent[]} events the latest, up to this tick
 * @property {string[]} offer the perk cards on the table
 * @property {number} previousEvent
 * @property {number} nextEvent
 */

/**
 * @typedef {object} Source
 * @property {string} file
 * @property {number} [safeTicks] given, with the rest, once the rig has played the file
 * @property {Failure | null} [failure]
 * @property {string} [command]
 */

/** The bits of a cook's controls. */
export const bits = { act: 1, dash: 2, throw: 4, move: 128 };

export class Tape {
  /** The tick after which a take-over differs from the file. @type {number | undefined} */
  forkedAt;
  #module;

  /** Throws with the reader's own words if the file is refused. @param {Source} source @param {Blob} content */
  static async open(source, content) {
    const module = await loadModule('viewer');
    const name = new Blob([source.file]);
    // One byte past the limit is enough for the reader to refuse it.
    const request = new Blob([name, content.slice(0, module.call.limit_bytes() + 1)]);
    if (!module.given(new Uint8Array(await request.arrayBuffer())).open(name.size, source.safeTicks ?? -1)) {
      throw new Error(module.reply);
    }
    return new Tape(source, module);
  }

  /** @param {Source} source @param {import('../wasm.js').Module} module */
  constructor(source, module) {
    this.#module = module;
    this.source = source;
    /** @type {Recording} */
    this.recording = JSON.parse(module.reply);
    const { plan, names, level } = this.recording.kitchen;
    this.kitchen = readKitchen(plan, names, level);
    /** @type {Outcome} */
    this.outcome = this.#ask('outcome');
  }

  /** The page's own finding, or else the rig's, which holds for the file's round alone. */
  get failure() {
    return this.outcome.failure ?? ((this.forkedAt === undefined && this.source.failure) || undefined);
  }

  /** Where to show the failure: a substep that crashes is never taken. */
  get failureTick() {
    return this.failure && Math.min(this.failure.tick, this.outcome.ticks);
  }

  /** Whom the failure involves. If a substep's check names nobody, it is those in that substep's events. */
  get suspects() {
    const { failure, outcome, kitchen } = this;
    const seats = [...Array(this.recording.cooks).keys()];
    const named = {
      cooks: seats.filter((seat) => ((failure?.cook_bits ?? 0) >> seat) & 1),
      fixtures: kitchen.fixtures.filter((_, id) => id === failure?.fixture),
    };
    if (!outcome.failure || named.cooks.length + named.fixtures.length > 0) {
      return named;
    }
    const events = outcome.lastEvents;
    return {
      cooks: seats.filter((seat) => events.some(({ cook }) => cook === seat)),
      fixtures: kitchen.fixtures.filter(({ x, y }) => events.some((event) => event.x === x && event.y === y)),
    };
  }

  /** @param {number} tick @returns {Inspection} */
  inspect(tick) {
    return this.#ask('inspect', tick);
  }

  /** @param {number} time in ticks @param {number} eventsAfter */
  view(time, eventsAfter) {
    this.#module.call.frame(time, eventsAfter);
    return readView(this.#module.reply, this.kitchen);
  }

  /** @param {number} from @param {number} to @param {number} columns @returns {Tracks} */
  tracks(from, to, columns) {
    return this.#ask('tracks', from, to, columns);
  }

  /** Returns the tick from which play goes on. @param {number} tick @param {number} seat @param {boolean} withBot */
  takeOver(tick, seat, withBot) {
    const from = this.#module.call.take_over(tick, seat, Number(withBot));
    this.forkedAt = Math.min(from, this.forkedAt ?? from);
    this.outcome = this.#ask('outcome');
    return from;
  }

  /** @param {number} x @param {number} y @param {number} buttons */
  steer(x, y, buttons) {
    this.#module.call.steer(x, y, buttons);
  }

  /** @param {number} card */
  pick(card) {
    this.#module.call.pick(card);
  }

  /** Plays a take-over on. False once it can go no further. @param {number} tick */
  playTo(tick) {
    const goesOn = this.#module.call.play_to(tick);
    if (tick > this.outcome.ticks) {
      this.outcome = this.#ask('outcome');
    }
    return Boolean(goesOn);
  }

  dropTakeover() {
    this.#module.call.drop_takeover();
    this.forkedAt = undefined;
    this.outcome = this.#ask('outcome');
  }

  /** The round on show. @param {string} build */
  toFile(build) {
    this.#module.given(build).save();
    const stem = this.source.file.replace(/(\.replay)?\.json$/, '');
    const name = `${stem}${this.forkedAt === undefined ? '' : `.from_${this.forkedAt}`}.replay.json`;
    return new File([this.#module.replyBytes], name, { type: 'application/json' });
  }

  /** @param {string} name @param {...number} values */
  #ask(name, ...values) {
    this.#module.call[name](...values);
    return JSON.parse(this.#module.reply);
  }
}
