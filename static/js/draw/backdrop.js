// Paints what never changes in a round, once: floor, walls and the bodies of the fixtures.
import { drawPortion } from './food.js';
import { Pen, centreOf, palette, scatter, tile } from './pen.js';
import { blankCanvas } from './canvas.js';
import { paintSurface } from './surfaces.js';

/** @import { Fixture, Kitchen } from '../view.js' */

/** Room around the grid for what overhangs it, in art units. */
export const margin = 20;

/** Floor tiles, light and dark, and the tint of the walls. A kitchen keeps its own. */
const themes = [
  ['#d5ecdc', '#b9dcc7', '#fff'],
  ['#dbe8f7', '#bfd3ee', '#e6e0ff'],
  ['#fbe6df', '#f2cbc2', '#ffe3ec'],
  ['#eae3f5', '#d5c9ea', '#fff0d9'],
];

/** @param {Kitchen} kitchen @param {(kind: string, x: number, y: number) => void} visit */
function eachTile(kitchen, visit) {
  kitchen.tiles.forEach((kind, index) => {
    if (kind !== 'none') {
      visit(kind, index % kitchen.width, Math.floor(index / kitchen.width));
    }
  });
}

/** An ink edge and a shadow, so that the kitchen stands on the page. @param {Pen} pen @param {Kitchen} kitchen */
function paintPlinth({ context }, kitchen) {
  for (const [colour, drop] of /** @type {const} */ ([
    ['#0004', 11],
    [palette.ink, 0],
  ])) {
    context.beginPath();
    eachTile(kitchen, (_, x, y) =>
      context.roundRect(x * tile - 4, y * tile - 10 + drop, tile + 8, tile + 14, 7),
    );
    context.fillStyle = colour;
    context.fill();
  }
}

/** @param {Pen} pen @param {Kitchen} kitchen @param {string[]} theme */
function paintFloor(pen, kitchen, theme) {
  const { context } = pen;
  eachTile(kitchen, (_, x, y) => {
    context.fillStyle = theme[(x + y) % 2];
    context.fillRect(x * tile, y * tile, tile + 0.5, tile + 0.5);
    context.strokeStyle = '#ffffff55';
    context.lineWidth = 1.5;
    context.strokeRect(x * tile + 3, y * tile + 3, tile - 6, tile - 6);
  });
  kitchen.surfaces.forEach((surface) => surface.raised || paintSurface(pen, surface));
}

/** What the walls and fixtures cast on the floor. @param {Pen} pen @param {Kitchen} kitchen */
function paintShadows({ context }, kitchen) {
  context.beginPath();
  const cast = (/** @type {number} */ x, /** @type {number} */ y) =>
    context.rect(x * tile, y * tile, tile + 5, tile + 9);
  eachTile(kitchen, (kind, x, y) => kind === 'wall' && cast(x, y));
  kitchen.fixtures.forEach(({ solid, x, y }) => solid && cast(x, y));
  context.fillStyle = '#43282b2b';
  context.globalCompositeOperation = 'source-atop';
  context.fill();
  context.globalCompositeOperation = 'source-over';
}

/** @param {Pen} pen @param {Kitchen} kitchen @param {number} x @param {number} y @param {string} tint */
function paintWall(pen, kitchen, x, y, tint) {
  const centre = centreOf({ x, y });
  pen.sprite('wall', centre.x, centre.y, { tint });
  if (kitchen.tiles[(y + 1) * kitchen.width + x] === 'wall') {
    pen.sprite('wall-top', centre.x, centre.y, { tint });
  }
  const ornament = ['plant', 'jars'][scatter(`${x} ${y} ${kitchen.name}`) % 4];
  if (ornament) {
    pen.sprite(ornament, centre.x, centre.y - 10, { scale: 0.85 });
  }
}

/** @param {Pen} pen @param {Fixture} fixture @param {Fixture | undefined} below */
function paintFixture(pen, fixture, below) {
  const { x, y } = centreOf(fixture);
  const body = pen.sprites.has(fixture.kind) ? fixture.kind : 'counter';
  pen.sprite(body, x, y);
  // In a run of worktops, only the last shows the front of its cabinet.
  const hasTop = (/** @type {string} */ kind) => pen.sprites.get(kind)?.data.top;
  if (hasTop(body) && below && hasTop(below.kind)) {
    pen.sprite('join', x, y, { tint: hasTop(body) });
  }
  if (fixture.item) {
    for (const [across, down, scale] of [
      [-12, -19, 0.66],
      [12, -19, 0.66],
      [0, -9, 0.95],
    ]) {
      drawPortion(pen, { item: fixture.item, form: 'raw' }, x + across, y + down, scale);
    }
  }
}

/**
 * @param {Kitchen} kitchen
 * @param {import('./sprites.js').Sprites} sprites
 * @param {number} density pixels per art unit
 */
export function paintBackdrop(kitchen, sprites, density) {
  const pixels = (/** @type {number} */ tiles) => (tiles * tile + 2 * margin) * density;
  const canvas = blankCanvas(pixels(kitchen.width), pixels(kitchen.height));
  const pen = new Pen(canvas, sprites, density);
  const theme = themes[scatter(kitchen.name) % themes.length];
  const fixtures = new Map(kitchen.fixtures.map((fixture) => [`${fixture.x} ${fixture.y}`, fixture]));
  pen.begin(Math.round(margin * density), Math.round(margin * density));
  paintPlinth(pen, kitchen);
  paintFloor(pen, kitchen, theme);
  paintShadows(pen, kitchen);
  eachTile(kitchen, (kind, x, y) => {
    const fixture = fixtures.get(`${x} ${y}`);
    const belt = kitchen.surfaces.find((surface) => surface.raised && surface.x === x && surface.y === y);
    if (belt) {
      paintSurface(pen, belt);
    } else if (fixture) {
      pen.snapped(() => paintFixture(pen, fixture, fixtures.get(`${x} ${y + 1}`)));
    } else if (kind === 'wall') {
      paintWall(pen, kitchen, x, y, theme[2]);
    }
  });
  return canvas;
}
