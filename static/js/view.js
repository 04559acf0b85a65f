// The plain values that the renderer and the HUD draw. sim/wasm writes them, from a live round or any
// other source; all that is left to do here is to put names to the numbered ingredients and recipes.
import { spoken } from './words.js';

/** @import { Dash, Hazards, Perk, Place, Shift, Surface, Throw } from './hostile.js' */
/** @typedef {{item: string, form: string}} Portion */
/** @typedef {Portion & {steps: {station: string, takes: string}[]}} Part a portion, and how it is made */
/** @typedef {{parts: Portion[], plated: boolean, spoiled: boolean, quality: number}} Food */
/** @typedef {{name: string, points: number, parts: Part[]}} Recipe */
/** @typedef {{kind: string, x: number, y: number, solid: boolean, item?: string}} Fixture */

/**
 * @typedef {object} Kitchen what stays the same through a round
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {string[]} tiles each one's terrain, in reading order
 * @property {Fixture[]} fixtures by id
 * @property {Recipe[]} recipes by id
 * @property {number[]} menu the recipes that guests order
 * @property {string[]} items
 * @property {Surface[]} surfaces
 * @property {{dash: boolean, throw: boolean}} features
 * @property {Perk[]} perks
 */

/**
 * @typedef {object} Cook
 * @property {number} x in tiles
 * @property {number} y
 * @property {string} facing up, down, left or right
 * @property {number} speed from 0 to 1
 * @property {boolean} working
 * @property {boolean} stunned
 * @property {number} trashing from 0 to 1
 * @property {number} [reach] the fixture that a press would reach
 * @property {Food | null} food
 * @property {Dash} [dash]
 * @property {Throw} [throw]
 */

/** @typedef {{id: number, phase: string, progress: number, burn: number, food: Food | null, slid?: Place}} Busy */
/** @typedef {{number: number, recipe: number, left: number, seconds: number}} Order */

/**
 * @typedef {object} GameEvent
 * @property {string} type
 * @property {string} reason
 * @property {number} points
 * @property {number} [cook]
 * @property {number} [fixture]
 * @property {number} [recipe]
 * @property {number} [perk]
 * @property {{x: number, y: number}} [tile] where it happened, if on the floor
 */

/**
 * @typedef {object} View one instant
 * @property {number} tick
 * @property {Cook[]} cooks by seat
 * @property {Busy[]} busy the fixtures that hold something or are part-way through a job
 * @property {GameEvent[]} events each appears in one view only
 * @property {Order[]} orders oldest first
 * @property {string} verdict
 * @property {number} score
 * @property {number} target
 * @property {number} streak
 * @property {number} cleanPlates
 * @property {number} dirtyPlates
 * @property {number} seconds left on the clock
 * @property {Hazards} hazards
 * @property {Shift} [shift]
 */

/** @param {{item?: string}[]} holders @param {string[]} items */
function nameItems(holders, items) {
  for (const holder of holders) {
    holder.item = items[Number(holder.item)];
  }
}

/**
 * @param {string} json from `write_kitchen`
 * @param {{items: string[], recipes: string[]}} names ids by number
 * @param {{name: string, recipes?: {recipes?: Record<string, {name?: string}>}, shift?: {perks?: Partial<Perk>[]}}} level the level's file
 */
export function readKitchen(json, names, level) {
  /** @type {Kitchen} */
  const kitchen = { ...JSON.parse(json), name: level.name, items: names.items };
  nameItems(kitchen.fixtures, names.items);
  kitchen.recipes.forEach((recipe, index) => {
    const id = names.recipes[index];
    recipe.name = level.recipes?.recipes?.[id]?.name ?? spoken(id);
    nameItems(recipe.parts, names.items);
  });
  kitchen.perks.forEach((perk, index) => {
    const { name = spoken(perk.stat), blurb = '' } = level.shift?.perks?.[index] ?? {};
    Object.assign(perk, { name, blurb });
  });
  return kitchen;
}

/** @param {string} json from `write_view` @param {Kitchen} kitchen */
export function readView(json, kitchen) {
  /** @type {View} */
  const view = JSON.parse(json);
  for (const { food } of [...view.cooks, ...view.busy, ...view.hazards.flights]) {
    nameItems(food?.parts ?? [], kitchen.items);
  }
  for (const state of view.busy.filter(({ id }) => view.hazards.sliding.includes(id))) {
    const fixture = kitchen.fixtures[state.id];
    const way = kitchen.surfaces.find(({ x, y }) => x === fixture.x && y === fixture.y)?.way;
    state.slid = way && { x: way.x * view.hazards.slide, y: way.y * view.hazards.slide };
  }
  return view;
}

/** Whether a cooked batch has waited long enough to call for help. @param {Busy} stove */
export function isAboutToBurn(stove) {
  return stove.burn > 0.45;
}
