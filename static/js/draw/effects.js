// What each event looks like: particles, a floating word, a mood, a stain.
import { denials } from '../words.js';
import { worktop } from './fixtures.js';
import { tintOf } from './food.js';
import { Particles } from './particles.js';
import { centreOf, palette, tile } from './pen.js';

/** @import { Pen } from './pen.js' */
/** @import { Burst } from './particles.js' */
/** @import { Mood } from './cooks.js' */
/** @import { GameEvent, Kitchen, View } from '../view.js' */
/** @typedef {{burst?: Burst, word?: string, mood?: Mood, stain?: string, where?: string}} Effect */

const { butter, leaf, sky, smoke, tomato, white } = palette;
const floatMs = 1200;
const moodMs = 1300;
const ambienceMs = 170;
const mostMarks = 12;

const dust = { sprite: 'puff', count: 5, speed: 70, size: 0.4, lifeMs: 280 };
const shine = { sprite: 'sparkle', count: 7, speed: 80, size: 0.8, lifeMs: 520, tints: [white, butter] };
const soot = {
  sprite: 'puff',
  count: 9,
  speed: 40,
  lift: 45,
  size: 1.1,
  lifeMs: 1000,
  tints: [smoke, '#777'],
};
const splash = { ...shine, sprite: 'drop', size: 0.3, lift: 70, gravity: 380, tints: [''] };
const flames = { ...soot, sprite: 'flame', size: 0.45, lifeMs: 600, tints: [''] };
const confetti = {
  sprite: 'crumb',
  count: 22,
  speed: 150,
  lift: 130,
  gravity: 420,
  size: 0.45,
  lifeMs: 1100,
  tints: [tomato, butter, leaf, sky],
};

/** By event type. `where` names the kind of fixture for an event that has no place. @type {Record<string, Effect>} */
export const effects = {
  picked: { burst: dust },
  placed: { burst: dust },
  returned: { burst: dust },
  plated: { burst: shine },
  served: { burst: confetti, mood: 'happy' },
  work_started: { burst: { ...dust, count: 3 } },
  denied: { burst: { ...dust, count: 3, tints: ['#aaa'] } },
  handed_off: { burst: shine, word: 'Teamwork!', mood: 'happy' },
  chopped: { burst: shine },
  cooked: { burst: shine, word: 'Ready!' },
  burnt: { burst: soot, word: 'Burnt!', mood: 'sad', stain: smoke },
  spoiled: { burst: { ...soot, tints: ['#8fae4a'] }, word: 'Spoiled!', mood: 'sad' },
  washed: { burst: { ...shine, sprite: 'suds', tints: [''] }, word: 'Clean!' },
  wasted: { burst: { ...soot, count: 4 }, stain: '#8a5330' },
  trashed: { burst: { ...soot, count: 5 }, stain: '#8fae4a' },
  stunned: { burst: { ...shine, sprite: 'star', size: 0.35, tints: [''] }, word: 'Oof!' },
  order_added: { burst: shine, where: 'serve' },
  order_missed: { burst: { ...soot, count: 5 }, mood: 'sad', where: 'serve' },
  round_end: { burst: shine, where: 'serve' },

  spill_warned: { burst: { ...splash, count: 2 } },
  spilled: { burst: splash },
  spill_dried: { burst: dust },
  smoking: { burst: soot },
  ignited: { burst: flames, word: 'Fire!' },
  doused: { burst: splash, word: 'Phew!', mood: 'happy' },
  burnt_out: { burst: soot, stain: smoke },
  conveyed: { burst: { ...dust, count: 2 } },
  teleported: { burst: { ...shine, tints: [sky, white] } },
  gate_warned: { burst: { ...shine, tints: [tomato] } },
  gate_closed: { burst: dust },
  gate_opened: { burst: { ...shine, tints: [leaf] } },
  dashed: { burst: { ...dust, size: 0.7 } },
  overheated: { burst: flames, word: 'Too hot!', mood: 'sad' },
  thrown: { burst: dust },
  caught: { burst: shine, word: 'Nice catch!', mood: 'happy' },
  landed: { burst: dust },
  fizzled: { burst: { ...soot, count: 2 } },
  perks_offered: { burst: shine, where: 'serve' },
  perk_picked: { burst: confetti, mood: 'happy', where: 'serve' },
  perk_banished: { burst: soot, where: 'serve' },
  banquet_ordered: { burst: shine, word: 'A critic!', where: 'serve' },
  banquet_served: { burst: confetti, mood: 'happy', where: 'serve' },
  overtime: { burst: flames, word: 'Overtime!', where: 'serve' },
};

/** @param {GameEvent} event @param {Effect} effect @param {boolean} own */
function captionOf({ type, reason, points }, effect, own) {
  if (points) {
    return {
      text: points > 0 ? `+${points}` : `−${-points}`,
      size: 28,
      colour: points > 0 ? butter : '#ff8a7a',
    };
  }
  return { text: type === 'denied' ? own && denials[reason] : effect.word, size: 15, colour: white };
}

export class Effects {
  #particles = new Particles();
  /** @type {{text: string, size: number, colour: string, x: number, y: number, born: number}[]} */
  #floats = [];
  /** @type {{tint: string, x: number, y: number}[]} */
  #stains = [];
  /** @type {{mood: Mood, until: number}[]} */
  #moods = [];
  #ambienceAt = 0;

  /** @param {Kitchen} kitchen @param {() => boolean} calm whether to keep still */
  constructor(kitchen, calm) {
    this.kitchen = kitchen;
    this.calm = calm;
  }

  /** @param {GameEvent} event @param {View} view @param {boolean} own @param {number} now */
  play(event, view, own, now) {
    const effect = effects[event.type] ?? {};
    const { fixtures } = this.kitchen;
    const cook = view.cooks[event.cook ?? -1];
    const fixture =
      fixtures[event.fixture ?? -1] ?? event.tile ?? fixtures.find(({ kind }) => kind === effect.where);
    const place = fixture ? centreOf(fixture) : { x: cook?.x * tile, y: cook?.y * tile };
    const { text, size, colour } = captionOf(event, effect, own);
    if (effect.burst) {
      this.#emit(effect.burst, place.x, place.y + worktop, now);
    }
    if (event.type === 'teleported') {
      this.#flashPortals(cook, now);
    }
    if (text) {
      const elsewhere = this.#floats.filter(({ x, y }) => x !== place.x || y !== place.y);
      this.#floats = [...elsewhere.slice(-mostMarks), { text, size, colour, ...place, born: now }];
    }
    if (effect.stain) {
      this.#stains = [
        ...this.#stains.slice(-mostMarks),
        { tint: effect.stain, x: place.x + 8, y: place.y + 38 },
      ];
    }
    for (const seat of event.cook === undefined ? view.cooks.keys() : [event.cook]) {
      this.#moods[seat] = effect.mood ? { mood: effect.mood, until: now + moodMs } : this.#moods[seat];
    }
  }

  /** Steam, crumbs, suds and dust from whatever is going on. @param {Pen} pen @param {View} view @param {number} now */
  simmer(pen, view, now) {
    if (now < this.#ambienceAt) {
      return;
    }
    this.#ambienceAt = now + ambienceMs;
    for (const { id, phase, burn } of view.busy.filter((state) => state.phase !== 'idle')) {
      const { x, y } = centreOf(this.kitchen.fixtures[id]);
      const tints = [phase === 'dirty' || burn > 0.6 ? smoke : white];
      this.#emit({ sprite: 'puff', count: 1, speed: 14, lift: 34, lifeMs: 800, tints }, x, y - 26, now);
    }
    for (const { x, y, speed, working, reach = -1 } of view.cooks) {
      const fixture = this.kitchen.fixtures[reach];
      if (working) {
        const item = view.busy.find(({ id }) => id === reach)?.food?.parts[0].item;
        const bits =
          fixture.kind === 'chop_board' && item
            ? { sprite: 'crumb', size: 0.28, gravity: 400, tints: [tintOf(pen, item)] }
            : { sprite: 'suds' };
        this.#emit(
          { count: 2, lift: 60, lifeMs: 420, ...bits },
          centreOf(fixture).x,
          centreOf(fixture).y + worktop,
          now,
        );
      } else if (speed > 0.8) {
        this.#emit({ ...dust, count: 1, speed: 8, lifeMs: 380 }, x * tile, y * tile + 17, now);
      }
    }
    for (const { fixture } of view.hazards.fires) {
      const { x, y } = centreOf(this.kitchen.fixtures[fixture]);
      this.#emit({ ...soot, count: 1, speed: 16, size: 0.8, lifeMs: 600 }, x, y - 40, now);
    }
    if (view.verdict === 'won') {
      this.#emit(
        { ...confetti, count: 9 },
        Math.random() * this.kitchen.width * tile,
        Math.random() * this.kitchen.height * tile,
        now,
      );
    }
  }

  /** @param {number} seat @param {View} view @param {number} now @returns {Mood} */
  moodOf(seat, view, now) {
    if (view.verdict !== 'playing') {
      return view.verdict === 'won' ? 'happy' : 'sad';
    }
    return now < this.#moods[seat]?.until ? this.#moods[seat].mood : '';
  }

  /** @param {Pen} pen */
  drawStains(pen) {
    this.#stains.forEach(({ tint, x, y }) => pen.sprite('stain', x, y, { tint, alpha: 0.2, scale: 0.6 }));
  }

  /** @param {Pen} pen @param {import('./markers.js').Bounds} bounds @param {number} now */
  drawAbove(pen, bounds, now) {
    this.#particles.draw(pen, now);
    this.#floats = this.#floats.filter(({ born }) => now - born < floatMs);
    for (const { text, size, colour, x, y, born } of this.#floats) {
      const age = (now - born) / floatMs;
      const rise = this.calm() ? 0 : 22 * Math.sqrt(age);
      const halfWidth = text.length * size * 0.33;
      const across = Math.max(bounds.left + halfWidth, Math.min(bounds.right - halfWidth, x));
      const look = { alpha: Math.min(1, (1 - age) * 4) };
      pen.at(across, Math.max(bounds.top + size, y - 30 - rise), look, () =>
        pen.label(text, 0, 0, size, colour),
      );
    }
  }

  /** Lights both ends of the portal that a cook has just left. @param {{x: number, y: number}} cook @param {number} now */
  #flashPortals(cook, now) {
    const portals = this.kitchen.surfaces.filter(({ kind }) => kind === 'portal');
    const distance = (/** @type {{x: number, y: number}} */ { x, y }) =>
      Math.hypot(x + 0.5 - cook.x, y + 0.5 - cook.y);
    const [exit] = [...portals].sort((a, b) => distance(a) - distance(b));
    for (const { x, y } of portals.filter(({ link }) => link === exit.link).map(centreOf)) {
      this.#emit({ ...shine, count: 10, speed: 110, tints: ['#d08bff', white] }, x, y, now);
    }
  }

  /** @param {Burst} burst @param {number} x @param {number} y @param {number} now */
  #emit(burst, x, y, now) {
    if (!this.calm()) {
      this.#particles.emit(burst, { x, y }, now);
    }
  }
}
