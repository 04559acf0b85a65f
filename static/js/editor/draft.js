// The level being edited. It is the file's own text, so nothing that the file holds can be dropped.
import { recallDraft, rememberDraft } from '../storage.js';

/** @import { Level, Problem, Report, Rules } from './rules.js' */

const mostUndoSteps = 200;

/** Fires `change` after each edit. */
export class Draft extends EventTarget {
  text = recallDraft();
  /** Absent while the text is malformed. @type {Report | undefined} */
  report;
  /** @type {Problem | undefined} */
  malformed;
  /** Whether the browser would bring it back after a reload. */
  kept = true;
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** @type {unknown} */
  #gesture;

  /** @param {Rules} rules */
  constructor(rules) {
    super();
    this.rules = rules;
    ({ report: this.report, malformed: this.malformed } = rules.review(this.text));
  }

  /** The recipe book in force. */
  get book() {
    return this.report?.level.recipes ?? this.rules.stock.book;
  }

  /**
   * Takes any text. Edits in a row with the same `gesture`, such as a stroke, are undone together.
   * @param {string} text @param {unknown} [gesture] @param {ReturnType<Rules['review']>} [review]
   */
  write(text, gesture, review) {
    if (text === this.text) {
      return;
    }
    if (!gesture || gesture !== this.#gesture) {
      this.past = [...this.past, this.text].slice(-mostUndoSteps);
    }
    this.#gesture = gesture;
    this.future = [];
    this.#become(text, review);
  }

  /**
   * Changes the level, unless that would leave the file malformed.
   * @param {(level: Level) => void} edit given a copy to change
   * @param {unknown} [gesture]
   * @returns {Problem | undefined} why it was refused
   */
  change(edit, gesture) {
    if (!this.report) {
      return this.malformed;
    }
    const level = structuredClone(this.report.level);
    edit(level);
    const { text, malformed } = this.rules.restate(this.text, level);
    if (text === undefined || text === this.text) {
      return malformed;
    }
    const review = this.rules.review(text);
    if (review.report) {
      this.write(text, gesture, review);
    }
    return review.malformed;
  }

  endGesture() {
    this.#gesture = undefined;
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {string[]} from @param {string[]} to */
  #travel(from, to) {
    const text = from.pop();
    if (text !== undefined) {
      to.push(this.text);
      this.endGesture();
      this.#become(text);
    }
  }

  /** @param {string} text */
  #become(text, review = this.rules.review(text)) {
    this.text = text;
    this.report = review.report;
    this.malformed = review.malformed;
    this.kept = rememberDraft(text);
    this.dispatchEvent(new Event('change'));
  }
}
