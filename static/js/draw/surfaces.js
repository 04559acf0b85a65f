// Ice, conveyors, portals and the sills of gates: what lies still in the backdrop, and what turns on top.
import { worktop } from './fixtures.js';
import { centreOf, palette, scatter, tile } from './pen.js';

/** @import { Pen } from './pen.js' */
/** @import { Hazards, Surface } from '../hostile.js' */

/** Twins share a letter as well as a colour. */
const portalTints = ['#d08bff', '#ffb04d', '#5ff0cf', '#ff8fc0', '#8fb8ff', '#e6f06b', '#ff7a66', '#ffffff'];
/** How far a fixture's top juts into the tile behind it. */
const overhang = 6;

/** Each way has a sprite of its own, as turning dozens of them would take most of a frame. @param {Surface} belt */
function arrowsOf({ way }) {
  return way.x > 0 ? 'chevrons' : `chevrons-${way.x ? 'left' : way.y > 0 ? 'down' : 'up'}`;
}

/** @param {Pen} pen @param {Surface} surface */
export function paintSurface(pen, surface) {
  const { x, y } = centreOf(surface);
  if (surface.raised) {
    pen.sprite(surface.way.x ? 'belt-across' : 'belt-along', x, y);
  } else if (surface.kind === 'ice' && scatter(`${x} ${y}`) % 3 === 0) {
    pen.sprite('ice-flake', x, y);
  } else {
    pen.sprite(surface.kind, x, y, {
      turn: surface.kind === 'conveyor' ? Math.atan2(surface.way.y, surface.way.x) : 0,
    });
  }
}

/** The area in which the belts' arrows show. @param {Surface[]} belts */
function trackOf(belts) {
  const track = new Path2D();
  for (const { x, y, raised } of belts) {
    const runsOn = belts.some((next) => next.x === x && next.y === y + 1 && next.raised === raised);
    const top = y * tile - (raised ? overhang : 0);
    track.rect(x * tile, top, tile, runsOn ? tile : tile - (raised ? 0 : overhang));
  }
  return track;
}

/** Belts in a line that run one way, as the first of each and their number. A run's arrows are one bitmap.
 * @param {Surface[]} belts in reading order */
function runsOf(belts) {
  /** @type {(Surface & {length: number})[]} */
  const runs = [];
  for (const belt of belts) {
    const [across, down] = [Math.abs(belt.way.x), Math.abs(belt.way.y)];
    const run = runs.find(
      (each) =>
        each.x + across * each.length === belt.x &&
        each.y + down * each.length === belt.y &&
        arrowsOf(each) === arrowsOf(belt) &&
        each.raised === belt.raised,
    );
    if (run) {
      run.length += 1;
    } else {
      runs.push({ ...belt, length: 1 });
    }
  }
  return runs;
}

/** @param {Pen} pen @param {Surface & {length: number}} run @param {number} shift along its way, in art units */
function drawArrows(pen, run, shift) {
  const { way, raised, length } = run;
  const [across, down] = [Math.abs(way.x) * tile, Math.abs(way.y) * tile];
  const middle = (length - 1) / 2;
  const { x, y } = centreOf(run);
  const measure = () => ({ width: tile + across * (length - 1), height: tile + down * (length - 1) });
  const paint = (/** @type {Pen} */ strip) => {
    for (let nth = 0; nth < length; nth += 1) {
      strip.sprite(arrowsOf(run), across * (nth - middle), down * (nth - middle), {
        alpha: raised ? 0.75 : 1,
      });
    }
  };
  pen.stamp(
    `${length} ${arrowsOf(run)} ${raised}`,
    x + across * middle + way.x * shift,
    y + down * middle + way.y * shift + (raised ? worktop : 0),
    measure,
    paint,
  );
}

export class Surfaces {
  /** @param {Surface[]} surfaces */
  constructor(surfaces) {
    const belts = surfaces.filter(({ kind }) => kind === 'conveyor');
    this.portals = surfaces.filter(({ kind }) => kind === 'portal');
    this.pairs = [...new Set(this.portals.map(({ link }) => link))];
    this.runs = runsOf(belts);
    this.track = trackOf(belts);
  }

  /** @param {Pen} pen @param {Hazards} hazards @param {number} time zero keeps them still */
  draw(pen, hazards, time) {
    if (this.runs.length > 0) {
      pen.clipped(this.track, () => this.#drawBelts(pen, hazards, time));
    }
    for (const portal of this.portals) {
      const { x, y } = centreOf(portal);
      const pair = this.pairs.indexOf(portal.link);
      pen.sprite('swirl', x, y, { tint: portalTints[pair], turn: time / 320 });
      pen.label(String.fromCharCode(65 + pair), x, y + 1, 17, palette.white);
    }
  }

  /** @param {Pen} pen @param {Hazards} hazards @param {number} time */
  #drawBelts(pen, { rolled, slide }, time) {
    for (const run of this.runs) {
      // The arrows repeat every half tile.
      drawArrows(pen, run, time ? ((((run.raised ? slide : rolled) + 0.25) % 0.5) - 0.25) * tile : 0);
    }
  }
}
