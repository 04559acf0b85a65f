// The bot plays the draft in the module, and the plan becomes its kitchen for as long as somebody watches.
import { byId, onClick, setAttribute, setText, show } from '../dom.js';
import { Rail } from '../hud/tickets.js';
import { Playhead } from '../viewer/playhead.js';
import { clockText, counted } from '../words.js';
import { onPress, setEnabled } from './widgets.js';

/** @import { Pictures } from '../draw/pictures.js' */
/** @import { Kitchen, View } from '../view.js' */
/** @import { Draft } from './draft.js' */
/** @import { Standing } from './rules.js' */

const fastPace = 4;
/** Skipping plays this many ticks a frame, so that the page answers even under a day-long clock. */
const skipTicks = 500;

/** @param {View} view @param {Standing} standing */
function outcomeOf({ verdict, score, target, seconds }, { served, missed, failure }) {
  const tally = `${counted(served, 'dish', 'dishes')} served, ${missed} missed.`;
  if (failure) {
    return `The round broke a rule of the game: ${failure}`;
  }
  return verdict === 'won'
    ? `The bot won${seconds > 0 ? ` with ${clockText(seconds)} to spare` : ''}. ${tally}`
    : `The bot fell ${target - score} short. ${tally}`;
}

export class Trial {
  /** @type {{kitchen: Kitchen, rail: Rail, playhead: Playhead, tick: number, skipping: boolean} | undefined} */
  #round;
  #crew = 2;
  #fast = false;

  /** @param {Draft} draft @param {Pictures} pictures */
  constructor(draft, pictures) {
    this.draft = draft;
    this.pictures = pictures;
    onPress(byId('ed-try'), () => {
      this.#start(this.#crew);
      byId('ed-stop').focus({ preventScroll: true });
      byId('ed-board').scrollIntoView({ block: 'nearest' });
    });
    onPress(byId('ed-fewer'), () => this.#start(this.#crew - 1));
    onPress(byId('ed-more'), () => this.#start(this.#crew + 1));
    onClick('ed-fast', () => this.#setPace(!this.#fast));
    onPress(byId('ed-skip'), () => this.#round && (this.#round.skipping = true));
    onClick('ed-stop', () => {
      this.stop();
      byId('ed-try').focus({ preventScroll: true });
    });
  }

  stop() {
    this.#round = undefined;
    this.#showControls(false);
  }

  /** The round as it stands now, if there is one. @param {number} now */
  view(now) {
    const round = this.#round;
    if (!round) {
      return undefined;
    }
    const { rules } = this.draft;
    // Back from a hidden tab, the round catches up as it does when skipping.
    const wanted = Math.min(
      round.skipping ? Infinity : Math.max(0, round.playhead.at(now)),
      round.tick + skipTicks,
    );
    const standing = rules.playTo(Math.ceil(wanted));
    const eventsAfter = Math.max(round.tick, standing.tick - fastPace);
    const view = rules.view(round.kitchen, Math.min(wanted, standing.tick), eventsAfter);
    round.tick = standing.tick;
    round.rail.update(view.orders);
    setText(
      byId('ed-figures'),
      `Score ${view.score} of ${view.target} · ${clockText(Math.max(0, view.seconds))} left`,
    );
    setEnabled(byId('ed-skip'), !standing.over);
    if (standing.over && !byId('ed-outcome').hasChildNodes()) {
      byId('ed-outcome').append(this.pictures.stars(standing.stars), outcomeOf(view, standing));
    }
    return view;
  }

  /** @param {number} crew */
  #start(crew) {
    const { report, rules, text } = this.draft;
    if (!report) {
      return;
    }
    const { kitchen, smallestCrew, largestCrew } = report;
    this.#crew = Math.max(smallestCrew, Math.min(crew, largestCrew));
    if (rules.startTrial(text, Math.floor(Math.random() * 2 ** 31), this.#crew)) {
      const rail = new Rail(byId('ed-rail'), this.pictures, kitchen.recipes);
      this.#round = { kitchen, rail, playhead: new Playhead(), tick: 0, skipping: false };
      this.#setPace(this.#fast);
      this.#showControls(true);
      byId('ed-outcome').replaceChildren();
      setText(byId('ed-crew'), String(this.#crew));
      setEnabled(byId('ed-fewer'), this.#crew > smallestCrew);
      setEnabled(byId('ed-more'), this.#crew < largestCrew);
    }
  }

  /** @param {boolean} fast */
  #setPace(fast) {
    this.#fast = fast;
    this.#round?.playhead.run(
      this.draft.rules.stock.ticksPerSecond * (fast ? fastPace : 1),
      performance.now(),
    );
    setAttribute(byId('ed-fast'), 'aria-pressed', String(fast));
  }

  /** @param {boolean} running */
  #showControls(running) {
    ['ed-trial', 'ed-trial-controls'].forEach((id) => show(byId(id), running));
    ['ed-findings', 'ed-launch'].forEach((id) => show(byId(id), !running));
  }
}
