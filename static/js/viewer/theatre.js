// The kitchen as the game draws it, with its orders and figures, at any time of a tape.
import { byId, make, prefersCalm, setAttribute, setText } from '../dom.js';
import { Effects } from '../draw/effects.js';
import { Renderer } from '../draw/renderer.js';
import { recipeCard } from '../hud/tickets.js';
import { clockText } from '../words.js';
import { drawBodies, drawFailure } from './overlay.js';

/** @import { View } from '../view.js' */
/** @import { Inspection, Tape } from './tape.js' */

/** @param {View} view */
function figuresOf({ score, target, seconds, verdict, cleanPlates, dirtyPlates }) {
  const clock = seconds < 0 ? `${clockText(-seconds)} over` : `${clockText(seconds)} left`;
  const plates = `Plates: ${cleanPlates} clean${dirtyPlates > 0 ? `, ${dirtyPlates} dirty` : ''}`;
  return [
    `Score ${score} of ${target}`,
    `${clock}${verdict === 'playing' ? '' : `, ${verdict}`}`,
    plates,
  ].join('\n');
}

export class Theatre {
  /** The events up to this tick have had their effects. */
  #playedTo = 0;
  /** By place on the rail and recipe, as making one costs more than a seek. @type {Map<string, HTMLElement>} */
  #tickets = new Map();

  /** @param {Tape} tape @param {import('../draw/pictures.js').Pictures} pictures */
  constructor(tape, pictures) {
    this.tape = tape;
    this.pictures = pictures;
    this.renderer = new Renderer(byId('picture', HTMLCanvasElement), pictures.sprites, tape.kitchen);
  }

  /** Forgets the stains and particles of another time. @param {number} tick */
  cutTo(tick) {
    this.renderer.effects = new Effects(this.tape.kitchen, prefersCalm);
    this.#playedTo = tick;
  }

  /** @param {number} time in ticks @param {Inspection} inspection @param {number | undefined} seat the one taken over @param {number} now */
  draw(time, inspection, seat, now) {
    const { tape } = this;
    const failed = Boolean(tape.outcome.failure) && inspection.tick === tape.outcome.ticks;
    const cards = inspection.offer.map((name, card) => `${card + 1}. ${name}`).join('   ');
    let aside = cards && `Perks on offer: ${cards}`;
    try {
      this.#paint(time, inspection, seat, now);
    } catch (error) {
      // A broken state may name a recipe or a fixture that does not exist.
      if (!failed) {
        throw error;
      }
      this.cutTo(inspection.tick);
      this.#paint(inspection.tick - 1, inspection, seat, now);
      aside = 'This state is too broken to draw, so the picture is of the tick before.';
    }
    setText(byId('aside'), aside);
  }

  /** @param {View['orders']} orders */
  #showOrders(orders) {
    const cards = orders.map(({ recipe, left }, place) => {
      const key = `${place} ${recipe}`;
      const bar = () => make('progress', { 'aria-label': 'Time left' });
      const card =
        this.#tickets.get(key) ?? recipeCard(this.pictures, this.tape.kitchen.recipes[recipe], bar());
      this.#tickets.set(key, card);
      card.querySelectorAll('progress').forEach((each) => setAttribute(each, 'value', left.toFixed(2)));
      return card;
    });
    const list = byId('tickets');
    if (cards.length !== list.children.length || cards.some((card, place) => card !== list.children[place])) {
      list.replaceChildren(...cards);
    }
  }

  /** @param {number} time @param {Inspection} inspection @param {number | undefined} seat @param {number} now */
  #paint(time, { tick, substep }, seat, now) {
    const { tape, renderer } = this;
    const { kitchen, failure } = tape;
    // After a stall, only the last second's events are worth seeing.
    const view = tape.view(time, Math.max(this.#playedTo, tick - tape.recording.ticksPerSecond));
    this.#playedTo = tick;
    this.#showOrders(view.orders);
    setText(byId('figures'), figuresOf(view));
    const names = view.cooks.map((_, each) => (each === seat ? 'You' : `Cook ${each}`));
    renderer.rehearse(view);
    renderer.draw(view, { own: seat === undefined ? [] : [seat], names, emotes: [] }, now);
    const { camera, pen } = renderer;
    if (!camera || !pen) {
      return;
    }
    if (byId('overlay', HTMLInputElement).checked) {
      drawBodies(pen, kitchen, view, substep.bodies);
    }
    if (failure) {
      drawFailure(pen, tape, view, camera.bounds, tick === tape.failureTick);
    }
  }
}
