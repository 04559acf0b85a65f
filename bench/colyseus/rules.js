// The first kitchen's rules in outline: movement, collisions, one soup, and orders. It leaves out plates,
// spoiling, burning, events and every invariant, so the comparison errs in Colyseus's favour.
import { readFileSync } from 'node:fs';
import { Cook, Fixture, Kitchen, Order } from './state.js';

/** @import { CookState, FixtureState, KitchenState } from './state.js' */
/** @typedef {{seq: number, buttons: number, x: number, y: number}} Input */

const TILE = 1000;
const COOK_SIZE = 600;
const TOP_SPEED = 175;
const ACCELERATION = 75;
const CHOP_TICKS = 30;
const COOK_TICKS = 100;
const ORDER_EVERY_TICKS = 220;
const ORDER_TICKS = 1600;
const MAX_ORDERS = 3;
const [NOTHING, RAW, CHOPPED, SOUP] = [0, 1, 2, 3];

/** @type {string[]} */
const grid = JSON.parse(
  readFileSync(new URL('../../levels/01_first_kitchen.json', import.meta.url), 'utf8'),
).grid;
const width = grid[0].length;
const tiles = [...grid.join('')];
const solid = tiles.map((tile) => !/[.1-4]/.test(tile));
const fixtureTiles = [...tiles.keys()].filter((at) => solid[at] && tiles[at] !== '#');

/** @type {(x: number, y: number) => number} */
const tileAt = (x, y) => Math.floor(y / TILE) * width + Math.floor(x / TILE);

export function startKitchen() {
  const kitchen = new Kitchen();
  for (const start of '1234') {
    const at = tiles.indexOf(start);
    kitchen.cooks.push(
      new Cook({ x: ((at % width) + 0.5) * TILE, y: (Math.floor(at / width) + 0.5) * TILE }),
    );
  }
  kitchen.fixtures.push(...fixtureTiles.map(() => new Fixture()));
  return kitchen;
}

/** @type {(kitchen: KitchenState, cook: CookState, x: number, y: number) => boolean} */
function fits(kitchen, cook, x, y) {
  const reach = COOK_SIZE / 2 - 1;
  return (
    !solid[tileAt(x - reach, y - reach)] &&
    !solid[tileAt(x + reach, y - reach)] &&
    !solid[tileAt(x - reach, y + reach)] &&
    !solid[tileAt(x + reach, y + reach)] &&
    kitchen.cooks.every(
      (other) => other === cook || Math.abs(other.x - x) >= COOK_SIZE || Math.abs(other.y - y) >= COOK_SIZE,
    )
  );
}

/** @type {(kitchen: KitchenState, cook: CookState, input: Input) => void} */
function move(kitchen, cook, input) {
  if (input.x !== 0 || input.y !== 0) {
    cook.aimX = input.x;
    cook.aimY = input.y;
  }
  const dx = Math.trunc((input.x * TOP_SPEED) / 100) - cook.vx;
  const dy = Math.trunc((input.y * TOP_SPEED) / 100) - cook.vy;
  const share = ACCELERATION / Math.max(ACCELERATION, Math.sqrt(dx * dx + dy * dy));
  const vx = cook.vx + Math.round(dx * share);
  const vy = cook.vy + Math.round(dy * share);
  cook.vx = fits(kitchen, cook, cook.x + vx, cook.y) ? vx : 0;
  cook.x += cook.vx;
  cook.vy = fits(kitchen, cook, cook.x, cook.y + vy) ? vy : 0;
  cook.y += cook.vy;
}

/** @type {(kitchen: KitchenState, cook: CookState, kind: string, fixture: FixtureState) => void} */
function press(kitchen, cook, kind, fixture) {
  if (kind === 'T') {
    cook.food ||= RAW;
  } else if (kind === 'X') {
    cook.food = NOTHING;
  } else if (kind === 'W' && cook.food === SOUP && kitchen.orders.shift()) {
    cook.food = NOTHING;
    kitchen.score += 30;
  } else if (kind === 'S' && cook.food === CHOPPED && fixture.food === NOTHING) {
    [cook.food, fixture.food, fixture.doneAt] = [NOTHING, SOUP, kitchen.tick + COOK_TICKS];
  } else if (kind === '=' || kind === 'B' || (cook.food === NOTHING && fixture.doneAt <= kitchen.tick)) {
    [cook.food, fixture.food, fixture.progress] = [fixture.food, cook.food, 0];
  }
}

/** @type {(kitchen: KitchenState, cook: CookState, pressed: boolean) => void} */
function act(kitchen, cook, pressed) {
  const sideways = Math.abs(cook.aimX) > Math.abs(cook.aimY);
  const at = tileAt(cook.x, cook.y) + (sideways ? Math.sign(cook.aimX) : Math.sign(cook.aimY) * width);
  const id = fixtureTiles.indexOf(at);
  if (id < 0) {
    return;
  }
  const fixture = kitchen.fixtures[id];
  if (pressed) {
    press(kitchen, cook, tiles[at], fixture);
  }
  if (tiles[at] === 'B' && fixture.food === RAW && ++fixture.progress === CHOP_TICKS) {
    fixture.food = CHOPPED;
  }
}

/** @type {(kitchen: KitchenState, inputs: Input[]) => void} */
export function step(kitchen, inputs) {
  kitchen.tick += 1;
  kitchen.cooks.forEach((cook, seat) => {
    const input = inputs[seat];
    move(kitchen, cook, input);
    if (input.buttons !== 0) {
      act(kitchen, cook, cook.buttons === 0);
    }
    cook.buttons = input.buttons;
  });
  if (kitchen.orders.length > 0 && kitchen.orders[0].expiresAt <= kitchen.tick) {
    kitchen.orders.shift();
    kitchen.score -= 5;
  }
  if (kitchen.tick % ORDER_EVERY_TICKS === 1 && kitchen.orders.length < MAX_ORDERS) {
    kitchen.orders.push(new Order({ expiresAt: kitchen.tick + ORDER_TICKS }));
  }
}
