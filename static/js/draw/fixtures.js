// Draws what moves on a fixture: its food, the pot and its flame, the knife, the plates.
import { drawBroth, drawFood } from './food.js';
import { centreOf, tile } from './pen.js';

/** @import { Pen } from './pen.js' */
/** @import { Busy, Kitchen, View } from '../view.js' */
/** @typedef {{pen: Pen, view: View, state?: Busy, worked: boolean, time: number}} Station */

/** How far a worktop's centre is above its tile's. */
export const worktop = -12;
const tallestStack = 5;
/** How far the middle of the tallest stack is above its lowest plate. */
const stackRise = 7;

/** @param {Station} station */
function drawWhatLiesThere({ pen, state }) {
  if (state?.food) {
    drawFood(pen, state.food);
  }
}

/** @param {Pen} pen @param {string} sprite @param {number} count @param {number} x @param {number} y */
function drawPlates(pen, sprite, count, x, y) {
  const plates = Math.min(count, tallestStack);
  const paint = (/** @type {Pen} */ stack) => {
    for (let plate = 0; plate < plates; plate += 1) {
      stack.sprite(sprite, plate % 2, stackRise - plate * 3.5, { scale: 0.56 });
    }
  };
  if (plates > 0) {
    pen.stamp(`${plates} of ${sprite}`, x, y - stackRise, () => ({ width: 44, height: 52 }), paint);
  }
}

/** By fixture kind, about the centre of its worktop. @type {Record<string, (station: Station) => void>} */
const painters = {
  spawn_shelf(station) {
    if (station.state?.food) {
      station.pen.sprite('tray', 0, 0);
    }
    drawWhatLiesThere(station);
  },

  chop_board(station) {
    const { pen, state, worked, time } = station;
    const swing = Math.abs(Math.sin(time / 75));
    pen.at(0, 0, { swell: worked ? 0.9 + swing * 0.1 : 1 }, () => drawWhatLiesThere(station));
    if (worked) {
      pen.sprite('knife', 12, -6 - swing * 10, { turn: swing * 0.7 });
    } else {
      pen.sprite(
        state?.food ? 'knife' : 'chop',
        state?.food ? 21 : 2,
        0,
        state?.food ? { turn: 1.7, scale: 0.7 } : {},
      );
    }
  },

  stove({ pen, state, time }) {
    const parts = state?.food?.parts;
    if (state?.phase === 'dirty') {
      pen.sprite('pot-burnt', 0, 3);
    } else if (state && parts) {
      pen.sprite('burner', 0, 11, { swell: 1.05 + Math.sin(time / 70) * 0.06 });
      pen.at(0, 3, { turn: Math.sin(time / 40) * (0.012 + state.burn ** 2 * 0.12) }, () => {
        pen.sprite('pot', 0, 0);
        pen.at(0, -13, { scale: 0.88 }, () => drawBroth(pen, parts));
      });
    } else {
      pen.sprite('pot', 0, 3);
    }
  },

  prep(station) {
    const { pen, view, state } = station;
    drawPlates(pen, 'plate', view.cleanPlates, state?.food ? 14 : 0, state?.food ? -12 : 3);
    drawWhatLiesThere(station);
  },

  sink({ pen, view, worked, time }) {
    drawPlates(pen, 'plate-dirty', view.dirtyPlates, worked ? Math.sin(time / 50) * 2 : 0, 7);
  },
};

/** @param {Pen} pen @param {Kitchen} kitchen @param {View} view @param {number} time */
export function drawFixtures(pen, kitchen, view, time) {
  const states = new Map(view.busy.map((state) => [state.id, state]));
  kitchen.fixtures.forEach((fixture, id) => {
    const state = states.get(id);
    const paint = painters[fixture.kind] ?? (state && drawWhatLiesThere);
    if (paint) {
      const { x, y } = centreOf(fixture);
      const worked = view.cooks.some((cook) => cook.working && cook.reach === id);
      const slid = state?.slid ?? { x: 0, y: 0 };
      pen.at(x + slid.x * tile, y + slid.y * tile + worktop, {}, () =>
        paint({ pen, view, state, worked, time }),
      );
    }
  });
}
