// Ice, conveyors, portals and the sills of gates: what lies still in the backdrop, and what turns on top.
import { worktop } from './fixtures.js';
import { centreOf, palette, scatter, tile } from './pen.js';

/** @import { Pen } from './pen.js' */
/** @import { Hazards, Surface } from '../hostile.js' */
/** @import { Bounds } from './markers.js' */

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

export class Surfaces {
  /** @param {Surface[]} surfaces */
  constructor(surfaces) {
    this.belts = surfaces.filter(({ kind }) => kind === 'conveyor');
    this.portals = surfaces.filter(({ kind }) => kind === 'portal');
    this.pairs = [...new Set(this.portals.map(({ link }) => link))];
    this.track = trackOf(this.belts);
  }

  /** @param {Pen} pen @param {Hazards} hazards @param {Bounds} bounds @param {number} time zero keeps them still */
  draw(pen, hazards, bounds, time) {
    if (this.belts.length > 0) {
      pen.clipped(this.track, () => pen.snapped(() => this.#drawBelts(pen, hazards, bounds, time)));
    }
    for (const portal of this.portals) {
      const { x, y } = centreOf(portal);
      const pair = this.pairs.indexOf(portal.link);
      pen.sprite('swirl', x, y, { tint: portalTints[pair], turn: time / 320 });
      pen.label(String.fromCharCode(65 + pair), x, y + 1, 17, palette.white);
    }
  }

  /** @param {Pen} pen @param {Hazards} hazards @param {Bounds} bounds @param {number} time */
  #drawBelts(pen, { rolled, slide }, { left, top, right, bottom }, time) {
    for (const belt of this.belts) {
      const { x, y } = centreOf(belt);
      if (x > left - tile && x < right + tile && y > top - tile && y < bottom + tile) {
        // The arrows repeat every half tile.
        const run = time ? ((((belt.raised ? slide : rolled) + 0.25) % 0.5) - 0.25) * tile : 0;
        const lift = belt.raised ? worktop : 0;
        pen.sprite(arrowsOf(belt), x + belt.way.x * run, y + belt.way.y * run + lift, {
          alpha: belt.raised ? 0.75 : 1,
        });
      }
    }
  }
}
