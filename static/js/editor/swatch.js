// A brush's picture, piled up from the kitchen's own sprites.
import { make } from '../dom.js';

/** @import { Brush } from './grid.js' */

/** The sprites of a kind, lowest first, where they are not just the one of its name. @param {Brush} brush */
function layersOf({ kind, way }) {
  /** @type {Record<string, string[]>} */
  const layers = {
    chop_board: [kind, 'knife'],
    stove: [kind, 'pot'],
    prep: [kind, 'plate'],
    portal: [kind, 'swirl'],
    gate: [kind, 'no-entry'],
    conveyor: [kind, 'chevrons'],
    counter_conveyor: [way === 'left' || way === 'right' ? 'belt-across' : 'belt-along', 'chevrons'],
  };
  return layers[kind] ?? [kind];
}

/** @param {import('../draw/pictures.js').Pictures} pictures @param {Brush} brush */
export function swatch(pictures, brush) {
  const { kind, item, way = '', start } = brush;
  return make(
    'span',
    { class: 'swatch', 'data-kind': kind, 'data-way': way },
    ...layersOf(brush).map((name) => pictures.sprites.has(name) && pictures.icon(name)),
    item && pictures.food([{ item, form: 'raw' }], false),
    start !== undefined && pictures.cook(start - 1, ''),
  );
}
