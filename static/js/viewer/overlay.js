// What the viewer draws over the game's own picture: bodies, reach zones, and what a failure involves.
import { seats } from '../draw/cooks.js';
import { centreOf, palette, tile } from '../draw/pen.js';

/** @import { Bounds } from '../draw/markers.js' */
/** @import { Pen } from '../draw/pen.js' */
/** @import { Kitchen, View } from '../view.js' */
/** @import { Body, Tape } from './tape.js' */
/** @typedef {{x: number, y: number}} Place in art units */

const ringRadius = 50;
/** In CSS pixels, whatever the kitchen's scale. */
const callout = { width: 270, text: 13.5, line: 18, padding: 9, gap: 16, mostLines: 7 };

/** @param {Pen} pen @param {Kitchen} kitchen @param {View} view @param {Body[]} bodies */
export function drawBodies(pen, kitchen, view, bodies) {
  const { context } = pen;
  view.cooks.forEach((cook, seat) => {
    const { zone, size } = bodies[seat];
    const reached = kitchen.fixtures[cook.reach ?? -1];
    const inset = 2 + 2 * seat;
    for (const { x, y } of zone) {
      const hit = reached?.x === x && reached.y === y;
      context.beginPath();
      context.rect(x * tile + inset, y * tile + inset, tile - 2 * inset, tile - 2 * inset);
      context.fillStyle = seats[seat].colour + (hit ? '70' : '28');
      context.fill();
      context.setLineDash(hit ? [] : [5, 5]);
      context.strokeStyle = seats[seat].colour;
      context.lineWidth = hit ? 3 : 1.5;
      context.stroke();
    }
    context.setLineDash([]);
    context.beginPath();
    context.rect((cook.x - size / 2) * tile, (cook.y - size / 2) * tile, size * tile, size * tile);
    pen.inkedStroke(seats[seat].colour, 1.5);
  });
}

/** @param {View} view @param {Tape['suspects']} suspects @returns {Place[]} */
function placesOf(view, { cooks, fixtures }) {
  const bodies = view.cooks
    .filter((_, seat) => cooks.includes(seat))
    .map(({ x, y }) => ({ x: x * tile, y: y * tile - 6 }));
  return [...bodies, ...fixtures.map(centreOf)];
}

/** @param {CanvasRenderingContext2D} context @param {string} text @param {number} width */
function wrapped(context, text, width) {
  const lines = text
    .trim()
    .split('\n')
    .flatMap((paragraph) => {
      const broken = [''];
      for (const word of paragraph.trim().split(' ')) {
        const longer = `${broken.at(-1)} ${word}`.trim();
        if (context.measureText(longer).width > width && longer !== word) {
          broken.push(word);
        } else {
          broken[broken.length - 1] = longer;
        }
      }
      return broken;
    });
  return lines.length > callout.mostLines ? [...lines.slice(0, callout.mostLines - 1), '…'] : lines;
}

/**
 * Beside the marked places, on the side with more room, and within the picture.
 * @param {Place[]} places @param {Bounds} bounds @param {{width: number, height: number, gap: number}} box
 */
function cornerFor(places, { left, top, right, bottom }, { width, height, gap }) {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [first, last] = [Math.min(...xs) - ringRadius - gap, Math.max(...xs) + ringRadius + gap];
  const [highest, lowest] = [Math.min(...ys) - ringRadius - gap, Math.max(...ys) + ringRadius + gap];
  const beside = Math.max(right - last, first - left) >= width;
  const x = beside ? (right - last > first - left ? last : first - width) : xs[0] - width / 2;
  const y = beside ? ys[0] - height / 2 : bottom - lowest > highest - top ? lowest : highest - height;
  return {
    x: Math.max(left + 2, Math.min(x, right - width - 2)),
    y: Math.max(top + 2, Math.min(y, bottom - height - 2)),
  };
}

/** @param {Pen} pen @param {Place[]} places @param {Bounds} bounds @param {string} message */
function drawCallout(pen, places, bounds, message) {
  const { context } = pen;
  const unit = context.canvas.width / context.canvas.clientWidth / pen.density;
  context.font = `700 ${callout.text * unit}px system-ui, sans-serif`;
  const lines = wrapped(context, message, callout.width * unit);
  const textWidth = Math.min(
    callout.width * unit,
    Math.max(...lines.map((line) => context.measureText(line).width)),
  );
  const width = textWidth + 2 * callout.padding * unit;
  const height = (lines.length * callout.line + 2 * callout.padding) * unit;
  const { x, y } = cornerFor(places, bounds, { width, height, gap: callout.gap * unit });
  const centre = { x: x + width / 2, y: y + height / 2 };
  const distance = (/** @type {Place} */ place) => Math.hypot(centre.x - place.x, centre.y - place.y);
  const nearest = places.reduce((a, b) => (distance(a) <= distance(b) ? a : b));
  const rim = ringRadius / distance(nearest);
  context.beginPath();
  context.moveTo(nearest.x + (centre.x - nearest.x) * rim, nearest.y + (centre.y - nearest.y) * rim);
  context.lineTo(centre.x, centre.y);
  pen.inkedStroke(palette.tomato, 2.5 * unit);
  context.beginPath();
  context.roundRect(x, y, width, height, 8 * unit);
  context.fillStyle = palette.white;
  context.fill();
  pen.inkedStroke(palette.tomato, 2.5 * unit);
  context.fillStyle = palette.ink;
  lines.forEach((line, index) =>
    context.fillText(line, centre.x, y + (callout.padding + (index + 0.5) * callout.line) * unit, textWidth),
  );
}

/**
 * Rings what the failure involves: faintly at any tick, and at its own with the message.
 * @param {Pen} pen @param {Tape} tape @param {View} view @param {Bounds} bounds @param {boolean} now
 */
export function drawFailure(pen, { failure, suspects }, view, bounds, now) {
  const places = placesOf(view, suspects);
  pen.at(0, 0, { alpha: now ? 1 : 0.55 }, () => {
    pen.context.setLineDash(now ? [] : [3, 11]);
    for (const { x, y } of places) {
      pen.context.beginPath();
      pen.context.arc(x, y, ringRadius, 0, 2 * Math.PI);
      pen.inkedStroke(palette.tomato, now ? 4 : 2);
    }
    if (now && failure && places.length > 0) {
      drawCallout(pen, places, bounds, failure.message);
    }
    pen.context.setLineDash([]);
  });
}
