// Turns the mouse, a finger and the keyboard into strokes on the plan.
import { byId, onClick, setAttribute, setText } from '../dom.js';
import { paint, resize } from './grid.js';
import { onPress, setEnabled } from './widgets.js';

/** @import { Board } from './board.js' */
/** @import { Draft } from './draft.js' */
/** @import { Brush } from './grid.js' */
/** @import { Palette } from './palette.js' */
/** @import { Tile } from './rules.js' */

const floor = { kind: 'floor' };
/** @type {Record<string, Tile>} */
const arrows = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const sizeButtons = {
  narrower: arrows.ArrowLeft,
  wider: arrows.ArrowRight,
  shorter: arrows.ArrowUp,
  taller: arrows.ArrowDown,
};

/** The tiles after `from` up to `to`, as a fast pointer skips some. @param {Tile} from @param {Tile} to */
function line(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / steps),
  }));
}

/** @param {Board} board @param {Tile[]} tiles @param {Brush} brush @param {unknown} [gesture] */
function apply(board, tiles, brush, gesture) {
  const { draft } = board;
  const inside = tiles.filter((tile) => board.has(tile));
  // A cook that is dragged along would clear every tile on its way.
  const painted = brush.start ? inside.slice(-1) : inside;
  if (painted.length > 0) {
    draft.change((level) => painted.forEach((tile) => paint(level, draft.rules.stock, tile, brush)), gesture);
  }
}

/** @param {Board} board @param {Palette} palette */
function watchPointer(board, palette) {
  const { element } = board;
  /** @type {{pointer: number, brush: Brush, last: Tile, single: boolean} | undefined} */
  let stroke;
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('pointerdown', (event) => {
    const tile = board.tileAt(event);
    const brush = event.button === 2 ? floor : palette.brush;
    if (event.altKey || event.button === 1) {
      palette.pick(board.brushes[tile.y]?.[tile.x]);
    } else if (event.isPrimary) {
      // Over large tiles a finger may be about to scroll, so it paints only when it lifts.
      const scrolls = event.pointerType !== 'mouse' && byId('ed-zoom', HTMLInputElement).checked;
      const single = scrolls || brush.kind === 'start' || brush.kind === 'portal';
      stroke = { pointer: event.pointerId, brush, last: tile, single };
      element.setPointerCapture(event.pointerId);
      board.moveTo(tile, false);
      apply(board, single ? [] : [tile], brush, stroke);
    }
  });
  element.addEventListener('pointermove', (event) => {
    if (stroke?.pointer === event.pointerId && !stroke.single) {
      const tile = board.tileAt(event);
      apply(board, line(stroke.last, tile), stroke.brush, stroke);
      stroke.last = tile;
    }
  });
  element.addEventListener('pointerup', (event) => {
    if (stroke?.pointer === event.pointerId && stroke.single) {
      apply(board, [board.tileAt(event)], stroke.brush);
    }
  });
  element.addEventListener('lostpointercapture', ({ pointerId }) => {
    stroke = stroke?.pointer === pointerId ? undefined : stroke;
  });
}

/** @param {Board} board @param {Palette} palette @param {KeyboardEvent} event @returns {boolean} whether the key is the plan's */
function press(board, palette, { key, code, shiftKey }) {
  const from = board.cursor;
  const start = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
  if (key in arrows) {
    board.moveTo({ x: from.x + arrows[key].x, y: from.y + arrows[key].y });
    apply(board, shiftKey ? [from, board.cursor] : [], palette.brush, 'line');
  } else if (key === 'Home' || key === 'End') {
    board.moveTo({ x: key === 'Home' ? 0 : Infinity, y: from.y });
  } else if (key === ' ' || key === 'Enter') {
    apply(board, [from], palette.brush);
  } else if (key === 'Delete' || key === 'Backspace') {
    apply(board, [from], floor);
  } else if (start >= 1 && start <= board.draft.rules.stock.maxCooks) {
    apply(board, [from], { kind: 'start', start });
  } else if (key.toLowerCase() === 'i') {
    palette.pick(board.brushes[from.y]?.[from.x]);
  } else {
    return false;
  }
  return true;
}

/** @param {Board} board @param {Palette} palette */
export function setUpPainting(board, palette) {
  const { draft, element } = board;
  watchPointer(board, palette);
  element.addEventListener('keyup', ({ key }) => key === 'Shift' && draft.endGesture());
  element.addEventListener('keydown', (event) => {
    if (!event.ctrlKey && !event.altKey && !event.metaKey && press(board, palette, event)) {
      event.preventDefault();
      // A digit is no emote here.
      event.stopPropagation();
    }
  });
  for (const [name, step] of Object.entries(sizeButtons)) {
    onPress(byId(`ed-${name}`), () => draft.change((level) => resize(level, draft.rules.stock, step)));
  }
  onClick('ed-zoom', () =>
    setAttribute(byId('ed-board'), 'data-zoomed', String(byId('ed-zoom', HTMLInputElement).checked)),
  );
}

/** @param {Draft} draft */
export function renderSize({ report, rules }) {
  const { width = 0, height = 0 } = report?.kitchen ?? {};
  setText(byId('ed-width'), String(width));
  setText(byId('ed-height'), String(height));
  for (const [name, { x, y }] of Object.entries(sizeButtons)) {
    const next = x ? width + x : height + y;
    setEnabled(byId(`ed-${name}`), next >= 1 && next <= rules.stock.maxSide);
  }
}
