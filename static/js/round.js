// One round on screen: each frame hands the same view to the renderer, the HUD, the hints and the speaker.
import { byId, pulse, setAttribute, setText, show } from './dom.js';
import { Renderer } from './draw/renderer.js';
import { Abilities } from './hud/abilities.js';
import { Hints } from './hud/hints.js';
import { Hud } from './hud/hud.js';
import { recipeCard } from './hud/tickets.js';
import { meter } from './meter.js';
import { currentScreen } from './screens/machine.js';
import { isAboutToBurn } from './view.js';

/** @import { Game } from './game.js' */
/** @import { Session } from './net/session.js' */
/** @import { Kitchen, View } from './view.js' */

const slowLinkMs = 250;
const mostCardsInCountdown = 3;

export class Round {
  /** When each repeating sound is next due. @type {Record<string, number>} */
  #dueAt = {};

  /** @param {Game} game @param {Session} session @param {Kitchen} kitchen */
  constructor(game, session, kitchen) {
    const { pictures } = game;
    this.game = game;
    this.session = session;
    this.kitchen = kitchen;
    this.renderer = new Renderer(byId('kitchen', HTMLCanvasElement), pictures.sprites, kitchen);
    this.hud = new Hud(kitchen, pictures);
    this.abilities = new Abilities(kitchen, pictures);
    this.hints = new Hints(kitchen);
    setText(byId('countdown-level'), kitchen.name);
    const dishes = [...new Set(kitchen.menu)].slice(0, mostCardsInCountdown);
    byId('countdown-menu').replaceChildren(...dishes.map((id) => recipeCard(pictures, kitchen.recipes[id])));
  }

  /** @param {View} view @param {number} startedAt when work on this frame began */
  frame(view, startedAt) {
    const { kitchen, session, renderer } = this;
    const { own, lobby } = session;
    this.hud.update(view, startedAt);
    this.abilities.update(view, own);
    this.game.perkCards.update(
      kitchen.perks,
      own.length > 0 && view.verdict === 'playing' ? view.shift : undefined,
    );
    this.#showRoom(startedAt);
    const pointAt = this.hints.update(view, own[0], startedAt);

    const names = view.cooks.map((_, seat) => {
      const info = lobby?.seats.find((each) => each.seat === seat);
      return own.length === 1 && own[0] === seat
        ? 'You'
        : `${info?.name ?? ''}${info?.connected || info?.bot ? '' : ' (away)'}`;
    });
    const viewpoint = { own, names, emotes: this.game.emotes, pointAt };
    if (currentScreen() === 'countdown') {
      renderer.rehearse(view);
    }
    renderer.draw(view, viewpoint, startedAt);
    this.#sound(view, startedAt);
    const detail = {
      kitchen,
      view,
      viewpoint,
      camera: renderer.camera,
      frameMs: performance.now() - startedAt,
    };
    meter.dispatchEvent(new CustomEvent('frame', { detail }));
  }

  /** @param {number} now */
  #showRoom(now) {
    const { own, status } = this.session;
    const slow = status.roundTripMs > slowLinkMs;
    show(byId('spectating'), own.length === 0);
    setAttribute(byId('play'), 'data-seated', String(own.length > 0));
    show(byId('hint-arrows'), own.length < 2);
    setAttribute(byId('signal'), 'data-slow', String(slow));
    setText(
      byId('signal'),
      `${slow ? 'Slow link · ' : ''}${Math.max(1, Math.round(status.roundTripMs / 10)) * 10} ms`,
    );

    const count = String(Math.max(1, Math.ceil((this.game.startsAt - now) / 1000)));
    if (currentScreen() === 'countdown' && byId('count').textContent !== count) {
      setText(byId('count'), count);
      pulse(byId('count'));
      this.game.speaker.play('count');
    }
  }

  /** @param {View} view @param {number} now */
  #sound(view, now) {
    const { speaker } = this.game;
    const { own } = this.session;
    const repeat = (
      /** @type {string} */ name,
      /** @type {number} */ everyMs,
      /** @type {boolean} */ wanted,
    ) => {
      if (wanted && view.verdict === 'playing' && now >= (this.#dueAt[name] ?? 0)) {
        this.#dueAt[name] = now + everyMs;
        speaker.play(name);
      }
    };
    for (const { type, cook } of view.events) {
      speaker.play(type, cook === undefined || own.includes(cook) || type === 'served' ? 1 : 0.35);
    }
    repeat(
      'work',
      235,
      own.some((seat) => view.cooks[seat]?.working),
    );
    repeat('alarm', 700, view.busy.some(isAboutToBurn) || view.hazards.fires.length > 0);
    repeat('count', 1000, view.seconds < 10 && !view.shift);
  }
}
