// What the page says first: what failed, whether the rules have changed, or that all is well.
import { byId, make } from '../dom.js';
import { counted } from '../words.js';

/** @import { Failure, Tape } from './tape.js' */
/** @typedef {{toFailure: () => void, toRecording: () => void}} Actions */

/** @param {'bad' | 'odd' | 'good' | 'fork'} tone @param {string} title @param {...(Node | false | undefined)} rest */
function notice(tone, title, ...rest) {
  return make('div', { class: 'notice', 'data-tone': tone }, make('h2', {}, title), ...rest);
}

/** @param {string} id @param {string} label @param {() => void} action */
function button(id, label, action) {
  const element = make('button', { id }, label);
  element.addEventListener('click', action);
  return element;
}

/** @param {Tape} tape @param {Failure} failure @param {Actions} actions */
function failureNotice({ outcome, source, forkedAt }, { check, clause, tick, message }, actions) {
  const untaken = tick > outcome.ticks ? '. The page stops just before that substep.' : '';
  const command = forkedAt === undefined && source.command;
  return notice(
    'bad',
    `Failed ${check} (${clause}) at tick ${tick}`,
    make('p', { id: 'failure-message', tabindex: 0 }, message.trim() + untaken),
    Boolean(command) && make('small', {}, 'Reproduce: ', make('code', {}, String(command))),
    button('to-failure', 'Go to the failure', actions.toFailure),
  );
}

/** How the round differs here from what its file says of it, if it does. @param {Tape} tape */
function surpriseOf({ recording, outcome, source, failure }) {
  const { hash, failedCheck, ticks, build } = recording;
  const since = `the rules have changed since ${build ? `build ${build}` : 'it was recorded'}`;
  const otherRules = 'This replay was recorded under other rules, or edited';
  if (hash && outcome.ticks === ticks && hash !== outcome.hash) {
    const text = `It ended in the hash ${hash}, and here it ends in ${outcome.hash}: either the file was changed, or ${since}. What you see is its inputs under this page's rules, not the round as it was played.`;
    return { title: otherRules, text };
  }
  if (hash && outcome.ticks < ticks) {
    return {
      title: otherRules,
      text: `It passed when it was saved. Either the file was changed, or ${since}.`,
    };
  }
  if (!failedCheck || failure?.check === failedCheck) {
    return undefined;
  }
  const title = `This replay was saved as failing ${failedCheck}`;
  if (source.safeTicks !== undefined) {
    return { title, text: `It does not fail that check here: it was recorded under other rules, or edited.` };
  }
  const untaken = outcome.ticks < ticks && !failure ? 'The page stops just before its last substep. ' : '';
  return {
    title,
    text: `${untaken}No substep fails that check here. Either ${since}, or the check is one that only undercooked-rig runs.`,
  };
}

/** @param {Tape} tape @param {Actions} actions */
function forkNotice({ forkedAt, outcome }, actions) {
  return notice(
    'fork',
    `Your take-over from tick ${forkedAt}`,
    make(
      'p',
      {},
      `It ends at tick ${outcome.ticks} in the hash `,
      make('code', { id: 'fork-hash' }, outcome.hash),
    ),
    button('to-recording', 'Discard it', actions.toRecording),
  );
}

/** @param {Tape} tape @param {Actions} actions */
export function showNotices(tape, actions) {
  const { failure, forkedAt, outcome, recording } = tape;
  const surprise = forkedAt === undefined && surpriseOf(tape);
  const notices = [
    failure && failureNotice(tape, failure, actions),
    surprise && notice('odd', surprise.title, make('p', {}, surprise.text)),
    forkedAt !== undefined && forkNotice(tape, actions),
  ].flatMap((each) => each || []);
  const allWell = `Every invariant held for ${counted(outcome.ticks, 'tick')}${recording.hash ? ', and the round ends as it was recorded' : ''}`;
  byId('notices').replaceChildren(...(notices.length > 0 ? notices : [notice('good', allWell)]));
}

/** @param {number} seat @param {number} from */
export function showTakingOver(seat, from) {
  const keys = 'WASD or arrows move · Space acts · Shift dashes · E throws · 1 to 3 pick a perk · Esc stops';
  byId('notices').replaceChildren(
    notice('fork', `You are cook ${seat}, from tick ${from}`, make('p', {}, keys)),
  );
}
