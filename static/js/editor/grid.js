// Edits to a level's grid and legend, in the characters that its author chose.

/** @import { Entry, Level, Stock, Tile } from './rules.js' */
/** @typedef {Entry & {start?: number}} Brush a legend's entry, or with the kind `start` a cook's number */

/** A sensible first timer, so that a gate works as soon as it is painted. */
export const newTimer = { open_s: 6, closed_s: 3, offset_s: 0 };

/** An emoji keeps the selector that follows it. @param {string} row */
function charactersOf(row) {
  return [...(row.match(/(?!\ufe0e|\ufe0f).(?:\ufe0e|\ufe0f)*/gsu) ?? [])];
}

/** @param {string} character */
function plain(character) {
  return character.replace(/\ufe0e|\ufe0f/g, '');
}

/** Every character's brush, the starts included. @param {Level} level @param {Stock} stock */
function legendOf(level, stock) {
  /** @type {Map<string, Brush>} */
  const legend = new Map(Object.entries(stock.legend));
  for (const [character, entry] of Object.entries(level.legend ?? {})) {
    legend.set(plain(character), entry);
  }
  for (let start = 1; start <= stock.maxCooks; start += 1) {
    legend.set(String(start), { kind: 'start', start });
  }
  return legend;
}

/** Equal for brushes that paint the same tile. @param {Brush | undefined} brush */
export function keyOf(brush) {
  const { kind, item, way, start, pair, schedule, solid } = brush ?? { kind: 'unknown' };
  return [kind, item, way, start, pair, schedule, solid && 'solid'].filter(Boolean).join(' ');
}

/** By row and column; none for a character that means nothing. @param {Level} level @param {Stock} stock */
export function brushesAt(level, stock) {
  const legend = legendOf(level, stock);
  return level.grid.map((row) => charactersOf(row).map((character) => legend.get(plain(character))));
}

/** Adds one to the legend if there is none yet. @param {Level} level @param {Stock} stock @param {Brush} brush */
function characterFor(level, stock, brush) {
  const legend = legendOf(level, stock);
  const known = [...legend].find(([, other]) => keyOf(other) === keyOf(brush));
  if (known) {
    return known[0];
  }
  const used = new Set([...legend.keys(), ...level.grid.join('')]);
  const [initial] = (brush.item ?? brush.kind).match(/[a-z]/gi) ?? ['a'];
  const liked = [
    initial.toUpperCase(),
    initial.toLowerCase(),
    ...'abcdefghijklmnopqrstuvwxyzACDEFGHIJLMNOQRUVYZ',
  ];
  let character = liked.find((letter) => !used.has(letter));
  for (let ideograph = 0x4e00; !character; ideograph += 1) {
    character = used.has(String.fromCodePoint(ideograph)) ? undefined : String.fromCodePoint(ideograph);
  }
  level.legend = { ...level.legend, [character]: brush };
  return character;
}

/** The first pair that lacks an end. @param {Level} level @param {Stock} stock */
function openPair(level, stock) {
  const ends = brushesAt(level, stock)
    .flat()
    .flatMap((brush) => (brush?.kind === 'portal' ? [brush.pair ?? 0] : []));
  const count = (/** @type {number} */ pair) => ends.filter((end) => end === pair).length;
  return ends.find((pair) => count(pair) === 1) ?? [...ends.keys(), ends.length].find((pair) => !count(pair));
}

/** Turns to floor every tile that matches. @param {Level} level @param {Stock} stock @param {(brush: Brush) => boolean} matches */
function clear(level, stock, matches) {
  const floor = characterFor(level, stock, { kind: 'floor' });
  const brushes = brushesAt(level, stock);
  level.grid = level.grid.map((row, y) =>
    charactersOf(row)
      .map((character, x) => (brushes[y][x] && matches(brushes[y][x]) ? floor : character))
      .join(''),
  );
}

/** One target for each crew up to this one; the last known stands for the rest. @param {Level} level @param {number} crew */
export function targetsOf(level, crew) {
  const given = [level.target_score].flat();
  return Array.from(
    { length: Math.max(crew, given.length) },
    (_, index) => given[index] ?? given.at(-1) ?? 1,
  );
}

/**
 * Paints one tile, with whatever else the file needs for it: a start leaves its old place and has a
 * target, a portal joins a pair, and a gate has a timer.
 * @param {Level} level @param {Stock} stock @param {Tile} tile @param {Brush} brush
 */
export function paint(level, stock, { x, y }, brush) {
  if (brush.start) {
    clear(level, stock, ({ start }) => start === brush.start);
    level.target_score = Array.isArray(level.target_score)
      ? targetsOf(level, brush.start)
      : level.target_score;
  } else if (brush.kind === 'portal') {
    if (brushesAt(level, stock)[y][x]?.kind === 'portal') {
      return;
    }
    brush = { ...brush, pair: openPair(level, stock) };
  } else if (brush.kind === 'gate' && !level.hazards?.gates?.length) {
    level.hazards = { ...level.hazards, gates: [newTimer] };
  }
  const row = charactersOf(level.grid[y]);
  while (row.length < x) {
    row.push(characterFor(level, stock, { kind: 'void' }));
  }
  row[x] = characterFor(level, stock, brush);
  level.grid[y] = row.join('');
}

/** Removes the last gate timer, and the gates that kept to it. @param {Level} level @param {Stock} stock */
export function dropTimer(level, stock) {
  level.hazards?.gates?.pop();
  const orphaned = (/** @type {Brush} */ { kind, schedule = 0 }) =>
    kind === 'gate' && schedule === level.hazards?.gates?.length;
  clear(level, stock, orphaned);
  if (level.legend) {
    level.legend = Object.fromEntries(Object.entries(level.legend).filter(([, entry]) => !orphaned(entry)));
  }
}

/**
 * Grows or shrinks by one just inside the right or the bottom edge, so that the outer wall stays whole.
 * @param {Level} level @param {Stock} stock @param {Tile} step
 */
export function resize(level, stock, step) {
  const legend = legendOf(level, stock);
  /** A new tile carries on its neighbour's wall, counter or floor, and never copies a station or a cook. */
  const following = (/** @type {string | undefined} */ character, /** @type {boolean} */ onEdge) =>
    character &&
    ['wall', 'void', 'floor', ...(onEdge ? ['counter'] : [])].includes(keyOf(legend.get(plain(character))))
      ? character
      : characterFor(level, stock, { kind: onEdge ? 'counter' : 'floor' });
  const isEdge = (/** @type {number} */ index, /** @type {unknown[]} */ all) =>
    index % (all.length - 1) === 0;
  const rows = level.grid.map(charactersOf);
  if (step.y > 0) {
    rows.splice(
      -1,
      0,
      (rows.at(-2) ?? rows[0] ?? ['']).map((each, x, row) => following(each, isEdge(x, row))),
    );
  } else if (step.y < 0) {
    rows.splice(-2, 1);
  }
  for (const [y, row] of rows.entries()) {
    if (step.x > 0) {
      row.splice(-1, 0, following(row.at(-2), isEdge(y, rows)));
    } else if (step.x < 0) {
      row.splice(-2, 1);
    }
  }
  level.grid = rows.map((row) => row.join(''));
}

/** Leaves four walls around a bare floor with one cook. @param {Level} level @param {Stock} stock */
export function empty(level, stock) {
  const [wall, floor] = ['wall', 'floor'].map((kind) => characterFor(level, stock, { kind }));
  const width = charactersOf(level.grid[0]).length;
  level.grid = level.grid.map((_, y, rows) =>
    y % (rows.length - 1) === 0 ? wall.repeat(width) : wall + floor.repeat(width - 2) + wall,
  );
  paint(level, stock, { x: 1, y: 1 }, { kind: 'start', start: 1 });
}
