// Spills, gates, fires, dashes and food in the air. Each warning has a shape of its own, not only a colour.
import { isWet } from '../hostile.js';
import { seats } from './cooks.js';
import { worktop } from './fixtures.js';
import { drawFood } from './food.js';
import { drawRing } from './markers.js';
import { centreOf, palette, tile } from './pen.js';

/** @import { Pen } from './pen.js' */
/** @import { Dash, Fire, Flight, Gate, Spill } from '../hostile.js' */
/** @import { Cook, Kitchen, View } from '../view.js' */

/** @type {Record<string, number>} */
const headings = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };

/** @param {number} time */
function throb(time) {
  return Math.abs(Math.sin(time / 130));
}

/** @param {Pen} pen @param {Spill} spill */
function drawSpill(pen, spill) {
  if (isWet(spill)) {
    const drying = Math.min(1, spill.left * 8);
    pen.sprite('puddle', 0, 2, { swell: 0.7 + 0.3 * drying, alpha: 0.45 + 0.55 * drying });
    pen.sprite('wet-sign', 12, -10, { scale: 0.85 });
  } else {
    pen.sprite('drip-mark', 0, 2);
    pen.sprite('puddle', 0, 2, { swell: 0.55 * spill.fallen });
    pen.sprite('drop', 0, ((spill.fallen * 2) % 1) ** 2 * 40 - 42, { scale: 0.55 });
  }
}

/** @param {Pen} pen @param {Gate} gate @param {number} time */
function drawGate(pen, { shut, closing, left }, time) {
  if (shut > 0) {
    pen.sprite('gate-shut', 0, tile / 2, { alpha: Math.min(1, shut * 2), squash: 0.88 + 0.12 * shut });
    pen.at(0, -13 * shut, { scale: 1.2 }, () => drawRing(pen, left, palette.butter, 'no-entry'));
  } else if (closing) {
    pen.sprite('gate-glow', 0, 0, { alpha: 0.35 + 0.45 * throb(time) });
    pen.sprite('alert', 0, 0, { swell: 0.85 + 0.15 * throb(time) });
  } else {
    pen.at(0, 0, { alpha: 0.85 }, () => drawRing(pen, left, palette.leaf, 'tick'));
  }
}

/** What lies under the cooks' feet. @param {Pen} pen @param {View} view @param {number} time */
export function drawFloorHazards(pen, { hazards }, time) {
  for (const spill of hazards.spills) {
    pen.at(centreOf(spill).x, centreOf(spill).y, {}, () => drawSpill(pen, spill));
  }
  for (const gate of hazards.gates) {
    pen.at(centreOf(gate).x, centreOf(gate).y, {}, () => drawGate(pen, gate, time));
  }
}

/** @param {Pen} pen @param {Fire} fire @param {number} time */
function drawFire(pen, { lit, fuse, doused, fixture }, time) {
  const flicker = Math.sin(time / 90 + fixture);
  if (lit) {
    const scale = 1 - 0.55 * doused;
    pen.sprite('scorch', 0, 0);
    pen.sprite('blaze', 0, -10, {
      scale: scale + flicker * 0.05,
      turn: flicker * 0.05,
      flip: time % 420 > 210,
    });
    pen.at(23, 12, {}, () => drawRing(pen, doused, palette.sky, 'extinguisher', 0.44));
  } else {
    pen.sprite('scorch', 0, 0, { alpha: 0.8 * (1 - fuse) });
    pen.sprite('smoke-cloud', flicker * 2 - 6, -28, { scale: 1 - 0.35 * fuse });
    pen.at(-21, 10, { swell: 1.05 + 0.2 * throb(time) }, () => drawRing(pen, fuse, palette.tomato, 'flame'));
  }
}

/** It climbs away from the thrower and drops as it nears its end. @param {Pen} pen @param {Flight} flight @param {Cook} thrower */
function drawFlight(pen, { x, y, tilesLeft, food }, thrower) {
  const flown = Math.hypot(x - thrower.x, y - thrower.y);
  const height = Math.sin((Math.PI * flown) / (flown + Math.max(0.01, tilesLeft))) * 26;
  pen.sprite('shadow', x * tile, y * tile + 12, { scale: 0.6 });
  pen.at(x * tile, y * tile + worktop - height, { turn: tilesLeft * 2.5 }, () => drawFood(pen, food));
}

/** An arc beside the cook that fills with heat. @param {Pen} pen @param {Dash} dash */
function drawHeat(pen, { heat, stalled, risky }) {
  const arc = (/** @type {number} */ share) => {
    pen.context.beginPath();
    pen.context.arc(0, -8, 36, Math.PI * 0.8, Math.PI * (0.8 + 0.4 * share));
  };
  arc(1);
  pen.inkedStroke(palette.cream, 4.5);
  arc(heat);
  pen.context.strokeStyle = stalled ? palette.tomato : risky ? '#f6903d' : palette.sky;
  pen.context.stroke();
  if (stalled) {
    pen.sprite('flame', -30, -37, { scale: 0.42 });
  }
}

/** Behind a cook who is drawn at the origin. @param {Pen} pen @param {Cook} cook */
export function drawWake(pen, { dash, facing }) {
  if (dash?.active) {
    pen.sprite('streaks', 0, -4, { turn: headings[facing] });
  }
}

/** What stands over the cooks. @param {Pen} pen @param {Kitchen} kitchen @param {View} view @param {number[]} own @param {number} time */
export function drawHighHazards(pen, { fixtures }, { hazards, cooks }, own, time) {
  for (const fire of hazards.fires) {
    const { x, y } = centreOf(fixtures[fire.fixture]);
    pen.at(x, y, {}, () => drawFire(pen, fire, time));
  }
  cooks.forEach((cook, seat) => {
    const { dash, throw: aim } = cook;
    if (cook.working && hazards.fires.some(({ lit, fixture }) => lit && fixture === cook.reach)) {
      const flip = cook.facing === 'left';
      pen.sprite('extinguisher', cook.x * tile + (flip ? -20 : 20), cook.y * tile - 4, { scale: 0.75, flip });
    }
    if (!own.includes(seat)) {
      return;
    }
    if (dash?.heat) {
      pen.at(cook.x * tile, cook.y * tile, {}, () => drawHeat(pen, dash));
    }
    const [catcher, fixture] = [cooks[aim?.catcher ?? -1], fixtures[aim?.fixture ?? -1]];
    const mark = catcher ? { x: catcher.x * tile, y: catcher.y * tile } : fixture && centreOf(fixture);
    if (mark && (catcher || aim?.fixture !== cook.reach)) {
      pen.sprite('reticle', mark.x, mark.y + worktop, { tint: seats[seat].colour, turn: time / 900 });
    }
  });
  hazards.flights.forEach((flight) => drawFlight(pen, flight, cooks[flight.cook]));
}
