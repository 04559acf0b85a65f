// One tape on screen: its playhead, a take-over, and the frame that hands one tick to every panel.
import { byId, make, setAttribute, setText, show } from '../dom.js';
import { seats } from '../draw/cooks.js';
import { clockText, counted } from '../words.js';
import { Inspector } from './inspector.js';
import { showNotices, showTakingOver } from './notices.js';
import { Playhead } from './playhead.js';
import { Theatre } from './theatre.js';
import { TrackView } from './tracks.js';

/** @import { Inspection, Tape } from './tape.js' */

/** A paused picture goes on being drawn until its effects have played out. */
const settleMs = 1500;

const choice = (/** @type {string} */ id) => byId(id, HTMLSelectElement);

/** @param {Tape} tape */
function introduce({ kitchen, recording, source, failure, suspects }) {
  const { seed, cooks, build } = recording;
  const facts = [source.file, `seed ${seed}`, counted(cooks, 'cook'), build && `recorded by build ${build}`];
  document.title = `${failure ? `Failed ${failure.check}` : 'Replay'}: ${kitchen.name}`;
  setText(byId('title'), kitchen.name);
  setText(byId('facts'), facts.filter(Boolean).join(' · '));
  const crew = seats
    .slice(0, cooks)
    .map(({ animal }, seat) => make('option', {}, `Cook ${seat} (${animal})`));
  choice('seat').replaceChildren(...crew);
  choice('seat').selectedIndex = suspects.cooks[0] ?? 0;
  show(byId('others'), cooks > 1);
}

export class Screening {
  playhead = new Playhead();
  /** The seat that is being played by keyboard just now. @type {number | undefined} */
  seat;
  /** @type {Inspection | undefined} */
  #inspection;
  #drawUntil = 0;
  #frame = 0;

  /** @param {Tape} tape @param {import('../draw/pictures.js').Pictures} pictures */
  constructor(tape, pictures) {
    this.tape = tape;
    this.theatre = new Theatre(tape, pictures);
    this.inspector = new Inspector(tape.kitchen);
    this.tracks = new TrackView(tape);
    introduce(tape);
    this.#announce();
    this.seek(tape.failureTick ?? 0);
  }

  close() {
    this.pause();
    cancelAnimationFrame(this.#frame);
    this.theatre.renderer.close();
  }

  get tick() {
    return Math.min(Math.ceil(this.playhead.at(performance.now())), this.tape.outcome.ticks);
  }

  /** Pauses there. A step forward plays its effects. @param {number} wanted */
  seek(wanted) {
    this.pause();
    const tick = Math.max(0, Math.min(wanted, this.tape.outcome.ticks));
    if (tick !== this.tick + 1) {
      this.theatre.cutTo(tick);
    }
    this.playhead.stopAt(tick);
    this.#showTick(tick);
  }

  /** @param {'previousEvent' | 'nextEvent'} which */
  seekEvent(which) {
    this.seek(this.tape.inspect(this.tick)[which]);
  }

  /** Runs at the chosen speed, from the start if it is at the end. */
  play() {
    if (this.seat === undefined && this.tick === this.tape.outcome.ticks) {
      this.seek(0);
    }
    this.playhead.run(Number(choice('speed').value) * this.tape.recording.ticksPerSecond, performance.now());
    this.#showTick(this.tick);
  }

  /** Ends a take-over too. */
  pause() {
    this.playhead.stopAt(this.tick);
    if (this.seat !== undefined) {
      this.seat = undefined;
      this.#announce();
    }
    this.#showTick(this.tick);
  }

  takeOver() {
    this.pause();
    const seat = choice('seat').selectedIndex;
    const from = this.tape.takeOver(this.tick, seat, choice('others').value === 'bot');
    this.#inspection = undefined;
    this.seek(from);
    this.seat = seat;
    showTakingOver(seat, from);
    this.play();
  }

  /** Plays a take-over up to the clock. Returns the time to show, in ticks. */
  catchUp() {
    const time = this.playhead.at(performance.now());
    const { tape } = this;
    const goesOn = this.seat === undefined ? time < tape.outcome.ticks : tape.playTo(Math.ceil(time));
    if (this.playhead.running && !goesOn) {
      this.pause();
    }
    return Math.min(time, tape.outcome.ticks);
  }

  /** Asks for frames, which cost nothing while the picture is at rest. */
  redraw() {
    this.#drawUntil = performance.now() + settleMs;
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #announce() {
    showNotices(this.tape, {
      toFailure: () => this.seek(this.tape.failureTick ?? 0),
      toRecording: () => {
        const from = this.tape.forkedAt ?? 0;
        this.seek(from);
        this.tape.dropTakeover();
        this.#inspection = undefined;
        this.#announce();
        this.seek(from);
        byId('take-over').focus();
      },
    });
  }

  /** Everything but the canvases. @param {number} tick */
  #showTick(tick) {
    const { outcome, recording } = this.tape;
    if (this.#inspection?.tick !== tick) {
      this.#inspection = this.tape.inspect(tick);
      this.inspector.show(this.#inspection);
    }
    const scrub = byId('scrub', HTMLInputElement);
    setAttribute(scrub, 'max', outcome.ticks);
    scrub.valueAsNumber = tick;
    const positionAt = (/** @type {number} */ at) =>
      `${at} / ${outcome.ticks} · ${clockText(Math.floor(at / recording.ticksPerSecond))}`;
    // Spaces as wide as digits keep its width, or the controls would wrap and resize the picture in mid-scrub.
    setText(byId('position'), positionAt(tick).padEnd(positionAt(outcome.ticks).length, '\u2007'));
    setAttribute(byId('run'), 'aria-label', this.playhead.running ? 'Pause' : 'Play');
    setText(byId('take-over'), this.seat === undefined ? 'Take over' : 'Stop');
    this.redraw();
    return this.#inspection;
  }

  #draw() {
    const now = performance.now();
    const time = this.catchUp();
    const inspection =
      this.playhead.running || !this.#inspection ? this.#showTick(Math.ceil(time)) : this.#inspection;
    this.#frame = now < this.#drawUntil ? requestAnimationFrame(() => this.#draw()) : 0;
    this.theatre.draw(time, inspection, this.seat, now);
    this.tracks.draw(time, Number(choice('zoom').value));
  }
}
