// Suggests a newcomer's next step from what the kitchen shows. It only advises: the kernel decides.
import { spoken } from '../words.js';

/** @import { Busy, Cook, Fixture, Food, Kitchen, Portion, Recipe, View } from '../view.js' */
/** @typedef {Fixture & Partial<Busy> & {id: number}} Place */
/** @typedef {{text: string, fixture?: number, hold?: boolean}} Advice `hold` says to keep the button down */

/** What is left of `wanted` once `had` is taken from it, or nothing if `had` holds something unwanted.
 * @template {Portion} Wanted @param {Wanted[]} wanted @param {Portion[]} had */
function lacking(wanted, had) {
  const left = [...wanted];
  for (const { item } of had) {
    const index = left.findIndex((part) => part.item === item);
    if (index < 0) {
      return undefined;
    }
    left.splice(index, 1);
  }
  return left;
}

/** @param {Place} place */
function partsOn({ food }) {
  return food && !food.spoiled ? food.parts : [];
}

/** @param {string} text @param {Place | undefined} place @param {boolean} [hold] @returns {Advice | undefined} */
function at(text, place, hold = false) {
  return place && { text, fixture: place.id, hold };
}

/** @param {Food} food @param {Recipe[]} recipes @param {Place[]} places nearest first */
function adviseFullHand(food, recipes, places) {
  const find = (/** @type {string} */ kind, fits = (/** @type {Place} */ place) => Boolean(place)) =>
    places
      .filter((place) => place.kind === kind && fits(place))
      .sort((a, b) => partsOn(b).length - partsOn(a).length)[0];
  const recipe = recipes.find(({ parts }) => lacking(parts, food.parts));
  if (!recipe || food.spoiled) {
    return at('That is no use now. Throw it in the bin', find('trash'), true);
  }
  if (food.plated && recipes.some(({ parts }) => lacking(parts, food.parts)?.length === 0)) {
    return at('Serve it at the window', find('serve'));
  }
  const [{ item, form }] = food.parts;
  const station = recipe.parts
    .find((part) => part.item === item)
    ?.steps.find(({ takes }) => takes === form)?.station;
  const joins = (/** @type {Place} */ place) =>
    place.phase !== 'dirty' && Boolean(lacking(recipe.parts, [...partsOn(place), ...food.parts]));
  const advice =
    {
      chop_board: at(
        `Put the ${spoken(item)} on a chopping board`,
        find('chop_board', (board) => !partsOn(board).length),
      ),
      stove: at(`Drop the ${spoken(item)} in the pot`, find('stove', joins)),
    }[station ?? ''] ?? (station ? undefined : at('Put it down by the plates', find('prep', joins)));
  return (
    advice ??
    at(
      'No room there yet. Set it on a counter',
      find('counter', (counter) => !counter.food),
    )
  );
}

/** @param {Recipe} recipe @param {Place[]} places nearest first @param {View} view */
function adviseEmptyHand(recipe, places, view) {
  const find = (/** @type {string} */ kind, /** @type {(place: Place) => unknown} */ fits) =>
    places.find((place) => place.kind === kind && fits(place));
  const pile = find('prep', (prep) => lacking(recipe.parts, partsOn(prep))?.length === 0);
  const board = find('chop_board', (place) => partsOn(place).length);
  const underWay = places.filter(({ kind }) => kind === 'stove' || kind === 'prep');
  const missing = underWay.reduce((left, place) => lacking(left, partsOn(place)) ?? left, recipe.parts);
  const needsPot = missing.some(({ form }) => form === 'cooked');
  const item = missing[0]?.item ?? '';
  const spare = find('counter', (counter) => partsOn(counter).length && lacking(missing, partsOn(counter)));
  return (
    (pile && !view.cleanPlates ? at('No clean plates. Wash one', find('sink', Boolean), true) : undefined) ??
    at('Pick it up on a plate', pile) ??
    (board?.food?.parts[0].form === 'raw'
      ? at('Chop it', board, true)
      : at('Pick up what is chopped', board)) ??
    at(
      'It is ready. Take it from the pot',
      find('stove', ({ phase, burn = 0 }) => phase === 'cooked' && (!needsPot || burn > 0.7)),
    ) ??
    at(
      'Scrub the burnt pot',
      find('stove', ({ phase }) => phase === 'dirty'),
      true,
    ) ??
    at('Pick that up', spare) ??
    at(
      `Fetch ${missing.length < recipe.parts.length ? 'more' : 'some'} ${spoken(item)}`,
      find('spawn_shelf', (shelf) => shelf.item === item),
    ) ?? { text: 'It cooks by itself. Wait for the tick' }
  );
}

/** The tiles that a cook can walk to or stand beside, in reading order. @param {Kitchen} kitchen @param {Cook} cook */
export function tilesNear({ width, tiles, fixtures }, cook) {
  const blocked = new Set(fixtures.filter(({ solid }) => solid).map(({ x, y }) => y * width + x));
  const near = new Set([Math.floor(cook.y) * width + Math.floor(cook.x)]);
  for (const index of near) {
    if (!['none', 'wall'].includes(tiles[index] ?? 'none') && !blocked.has(index)) {
      const x = index % width;
      near
        .add(index - width)
        .add(index + width)
        .add(x > 0 ? index - 1 : index)
        .add(x + 1 < width ? index + 1 : index);
    }
  }
  return near;
}

/** @param {Kitchen} kitchen @param {View} view @param {Cook} cook @param {Set<number>} near from `tilesNear` */
export function advise(kitchen, view, cook, near) {
  const states = new Map(view.busy.map((state) => [state.id, state]));
  const distance = (/** @type {Place} */ { x, y }) => Math.hypot(x + 0.5 - cook.x, y + 0.5 - cook.y);
  const places = kitchen.fixtures
    .map((fixture, id) => ({ ...fixture, ...states.get(id), id }))
    .filter(({ x, y }) => near.has(y * kitchen.width + x))
    .filter(({ id }) => !view.cooks.some((other) => other !== cook && other.working && other.reach === id))
    .sort((a, b) => distance(a) - distance(b));
  const recipes = [...view.orders.map(({ recipe }) => recipe), ...kitchen.menu].map(
    (id) => kitchen.recipes[id],
  );
  return cook.food ? adviseFullHand(cook.food, recipes, places) : adviseEmptyHand(recipes[0], places, view);
}
