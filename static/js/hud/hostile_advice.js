// What the HUD says about hazards and the endless shift: a tip the first time, and warnings every time.
import { isWet } from '../hostile.js';
import { buttonName } from '../input/names.js';
import { numeral } from '../words.js';

/** @import { Kitchen, View } from '../view.js' */

/** @param {Kitchen} kitchen @returns {Record<string, {text: string, applies: (view: View, seat: number) => boolean}>} */
export function hostileTips({ surfaces, features }) {
  const onFloor = (/** @type {string} */ wanted) => () =>
    surfaces.some(({ kind, raised }) => kind === wanted && !raised);
  return {
    fire: {
      text: 'Fire spreads! Face the flames and hold the button to put them out',
      applies: ({ hazards }) => hazards.fires.some(({ lit }) => lit),
    },
    spill: {
      text: 'Run onto a puddle and you slip. Go round it until it dries',
      applies: ({ hazards }) => hazards.spills.some(isWet),
    },
    ice: { text: 'Ice is slippery. Start to stop early', applies: onFloor('ice') },
    conveyor: { text: 'The moving floor carries you along its arrows', applies: onFloor('conveyor') },
    counter_conveyor: {
      text: 'Food that you set on a belt rides along its arrows',
      applies: () => surfaces.some(({ raised }) => raised),
    },
    portal: {
      text: 'Step into a portal to come out of the one with the same letter',
      applies: onFloor('portal'),
    },
    gate: { text: 'A gate flashes before it shuts. Its ring shows the time left', applies: onFloor('gate') },
    dash: {
      text: `Press ${buttonName('dash')} to dash. Too many in a row overheat you`,
      applies: () => features.dash,
    },
    throw: {
      text: `Press ${buttonName('throw')} to throw. The ring shows who or what will catch it`,
      applies: ({ cooks }, seat) => Boolean(cooks[seat].throw?.ready),
    },
    endless: {
      text: 'Fill the bar at the top to earn a perk. Orders come faster at each step',
      applies: ({ shift }) => Boolean(shift),
    },
    banquet: {
      text: 'Serve the critic every dish in time for a bonus. Tickets are served first',
      applies: ({ shift }) => Boolean(shift?.banquet),
    },
  };
}

/**
 * @param {Kitchen} kitchen
 * @param {View} view
 * @param {(priority: number, text: string | false | undefined) => unknown} raise
 */
export function raiseHostileWarnings({ perks, recipes }, { hazards, events, shift }, raise) {
  const burning = hazards.fires.some(({ lit }) => lit);
  raise(5, burning && 'Fire! Hold the button at the flames');
  raise(4, !burning && hazards.fires.length > 0 && 'Smoke! Scrub the pot before it catches');
  for (const { type, perk = 0, recipe = 0 } of events) {
    raise(1, type === 'spill_warned' && hazards.spills.length === 1 && 'Mind the spill!');
    raise(2, type === 'banquet_ordered' && `The critic wants ${recipes[recipe].name}!`);
    raise(0, type === 'banquet_served' && 'The critic is delighted!');
    raise(0, type === 'perk_picked' && `${perks[perk].name} ${numeral(shift?.tiers[perk] ?? 1)}`);
    raise(3, type === 'overtime' && 'Overtime! One missed order ends the shift');
  }
}
