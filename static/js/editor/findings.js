// What the validator says of the draft. Each problem leads to the tile, the field or the line that mends it.
import { byId, make, refill, show } from '../dom.js';
import { counted } from '../words.js';
import { complaintOf, inputFor } from './fields.js';
import { showTab } from './tabs.js';
import { onPress, setEnabled } from './widgets.js';

/** @import { Board } from './board.js' */
/** @import { Problem } from './rules.js' */

const mostListed = 30;

/** @param {Problem} problem */
function showInText({ line, column }) {
  const area = byId('ed-text', HTMLTextAreaElement);
  const lines = area.value.split('\n').slice(0, Math.max(1, line));
  const rest = [...(lines.at(-1) ?? '')].slice(Math.max(0, column - 1)).join('');
  const end = lines.join('\n').length;
  showTab('file');
  area.setSelectionRange(end - rest.length, end - rest.length);
  area.focus();
  area.setSelectionRange(end - rest.length, end);
}

/** @param {Board} board @param {Problem} problem @returns {[place: string, cause: string, visit: () => void]} */
function locate(board, problem) {
  const { tile, message, line, column } = problem;
  const input = board.draft.report && inputFor(problem);
  if (tile) {
    return [`Row ${tile.y + 1}, column ${tile.x + 1}`, message, () => board.moveTo(tile)];
  }
  if (input) {
    const visit = () => {
      showTab(input.closest('.panel')?.getAttribute('data-tab') ?? '');
      input.focus();
    };
    return [input.labels?.[0].firstChild?.textContent?.trim() ?? '', complaintOf(problem), visit];
  }
  if (board.draft.report && message.startsWith('orders.recipes')) {
    return ['Menu', complaintOf(problem), () => showTab('orders')];
  }
  if (board.draft.report && message.startsWith('grid: ')) {
    return ['Plan', complaintOf(problem), () => board.moveTo(board.cursor)];
  }
  return [line ? `Line ${line}, column ${column}` : 'File', message, () => showInText(problem)];
}

/** @param {Board} board @param {Problem} problem @param {number} index */
function item(board, problem, index) {
  const [place, cause, visit] = locate(board, problem);
  const words = make('span', {}, make('b', {}, `${place}: `), cause);
  return make('li', {}, onPress(make('button', { 'data-key': index }, words), visit));
}

/** @param {Board} board */
export function renderFindings(board) {
  const { report, malformed } = board.draft;
  const problems = malformed ? [malformed] : (report?.breaches ?? []);
  const { smallestCrew: least = 0, largestCrew: most = 0 } = report ?? {};
  const verdict =
    problems.length > 0
      ? `${counted(problems.length, 'problem')} to mend${malformed ? ' in the file, or Undo' : ''}`
      : `Ready for ${least < most ? `${least} to ` : ''}${counted(most, 'cook')}`;
  if (byId('ed-verdict').textContent !== verdict) {
    byId('ed-verdict').replaceChildren(board.pictures.icon(problems.length > 0 ? 'alert' : 'tick'), verdict);
  }
  refill(
    byId('ed-problems'),
    problems.slice(0, mostListed).map((problem, index) => item(board, problem, index)),
  );
  show(byId('ed-problems'), problems.length > 0);
  setEnabled(byId('ed-try'), problems.length === 0);
  setEnabled(byId('ed-play'), problems.length === 0);
}
