// The brushes: one for every kind of tile, each ingredient of the book, each cook and each gate timer.
import { byId, make, refill } from '../dom.js';
import { spoken } from '../words.js';
import { keyOf } from './grid.js';
import { swatch } from './swatch.js';

/** @import { Pictures } from '../draw/pictures.js' */
/** @import { Draft } from './draft.js' */
/** @import { Brush } from './grid.js' */

/** @type {Record<string, string>} */
const kindWords = {
  start: 'cook',
  chop_board: 'board',
  prep: 'plates',
  trash: 'bin',
  serve: 'window',
  conveyor: 'walkway',
  counter_conveyor: 'belt',
};

/** What people call the tile. @param {Brush | undefined} brush */
export function wordsFor(brush) {
  if (!brush) {
    return 'unknown';
  }
  const { kind, item, way, start, pair, schedule = 0 } = brush;
  const number = kind === 'gate' ? schedule + 1 : (start ?? (pair !== undefined && `of pair ${pair}`));
  const noun = Object.hasOwn(kindWords, kind) ? kindWords[kind] : spoken(item ?? kind);
  return [noun, way, number].filter(Boolean).join(' ');
}

/** @param {Draft} draft @returns {Brush[]} */
function brushesOf({ rules: { stock }, book, report }) {
  const timers = Math.min(report?.level.hazards?.gates?.length || 1, stock.maxGates);
  const first = ['floor', 'wall', 'counter'].map((kind) => ({ kind }));
  const stations = Object.values(stock.legend).filter(({ kind }) => kind !== 'void');
  return [
    ...new Map([...first, ...stations, { kind: 'void' }].map((brush) => [brush.kind, brush])).values(),
    ...Array.from({ length: stock.maxCooks }, (_, seat) => ({ kind: 'start', start: seat + 1 })),
    ...Object.keys(book.ingredients).map((item) => ({ kind: 'spawn_shelf', item })),
    { kind: 'ice' },
    { kind: 'portal' },
    ...Array.from({ length: timers }, (_, schedule) => ({ kind: 'gate', schedule })),
    ...['conveyor', 'counter_conveyor'].flatMap((kind) => stock.ways.map((way) => ({ kind, way }))),
  ];
}

export class Palette {
  #group = byId('ed-brushes');
  #walkable = byId('ed-walkable', HTMLInputElement);
  /** @type {Map<string, Brush>} */
  #brushes = new Map();

  /** @param {Draft} draft @param {Pictures} pictures */
  constructor(draft, pictures) {
    this.draft = draft;
    this.pictures = pictures;
  }

  /** @returns {Brush} */
  get brush() {
    const brush = this.#brushes.get(this.#chosen ?? '') ?? { kind: 'floor' };
    const solid = this.draft.rules.stock.maybeSolid.includes(brush.kind) && !this.#walkable.checked;
    return solid ? { ...brush, solid } : brush;
  }

  /** Chooses the brush that paints this tile. @param {Brush | undefined} brush */
  pick(brush) {
    const key = keyOf(brush && { ...brush, solid: false, pair: 0 });
    for (const input of this.#group.querySelectorAll('input')) {
      input.checked ||= input.value === key;
    }
    if (brush && this.draft.rules.stock.maybeSolid.includes(brush.kind)) {
      this.#walkable.checked = !brush.solid;
    }
  }

  render() {
    const brushes = new Map(brushesOf(this.draft).map((brush) => [keyOf(brush), brush]));
    if (String([...brushes.keys()]) !== String([...this.#brushes.keys()])) {
      const chosen = brushes.get(this.#chosen ?? '') ?? { kind: 'counter' };
      this.#brushes = brushes;
      refill(
        this.#group,
        [...brushes].map(([key, brush]) => this.#choice(key, brush)),
      );
      this.pick({ ...chosen, solid: !this.#walkable.checked });
    }
  }

  get #chosen() {
    return this.#group.querySelector(':checked')?.getAttribute('value');
  }

  /** @param {string} key @param {Brush} brush */
  #choice(key, brush) {
    const words = wordsFor(brush);
    return make(
      'label',
      { class: 'brush', title: words },
      swatch(this.pictures, brush),
      make('span', { class: 'name' }, wordsFor({ ...brush, way: undefined })),
      make('input', { type: 'radio', name: 'brush', value: key, 'data-key': key, 'aria-label': words }),
    );
  }
}
