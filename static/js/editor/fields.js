// Every input with a `data-path` shows and sets that value of the file, and carries the complaints about it.
import { byId, make, setAttribute, setText, show } from '../dom.js';
import { counted } from '../words.js';
import { dropTimer, newTimer, targetsOf } from './grid.js';
import { onPress, setEnabled } from './widgets.js';

/** @import { Draft } from './draft.js' */
/** @import { Level, Problem } from './rules.js' */

/** `orders.interval_s[0]` gives its three steps. @param {HTMLInputElement} input */
function stepsOf(input) {
  return input.dataset.path?.match(/\w+/g) ?? [];
}

/** @param {any} value @param {string[]} steps */
function valueAt(value, steps) {
  return steps.reduce((parent, step) => parent?.[step], value);
}

/** Sets a value, or removes it along with an object that held nothing else. @param {any} parent @param {string[]} steps @param {unknown} value */
function put(parent, [step, ...rest], value) {
  if (rest.length > 0) {
    parent[step] ??= {};
    put(parent[step], rest, value);
    value = Object.keys(parent[step]).length > 0 ? parent[step] : undefined;
  }
  if (value === undefined) {
    delete parent[step];
  } else {
    parent[step] = value;
  }
}

function allInputs() {
  return /** @type {HTMLInputElement[]} */ ([...byId('editor').querySelectorAll('input[data-path]')]);
}

/** Whether a message, which opens with a path, is about this input or the list that it is in. @param {Problem} problem @param {HTMLInputElement} input */
function concerns({ message }, { dataset: { path = '' } }) {
  return [path, path.replace(/\[\d+\]$/, '')].some((about) => message.startsWith(`${about}: `));
}

/** The input that would mend a problem, if there is one. @param {Problem} problem */
export function inputFor(problem) {
  return allInputs().find((input) => input.type !== 'checkbox' && concerns(problem, input));
}

/** A message about an input, without its path. @param {Problem} problem */
export function complaintOf({ message }) {
  return message.slice(message.indexOf(': ') + 1).trim();
}

/** @param {HTMLInputElement} input @param {Problem | undefined} problem */
function complain(input, problem) {
  const note = input.nextElementSibling ?? make('span', { class: 'complaint' });
  input.after(note);
  setText(note, problem ? complaintOf(problem) : '');
  show(note, problem);
  setAttribute(input, 'aria-invalid', String(Boolean(problem)));
}

/** @param {HTMLInputElement} input @returns {unknown} undefined to leave the key out */
function typedInto({ type, checked, value, valueAsNumber, dataset }) {
  if (type === 'checkbox') {
    return checked ? JSON.parse(dataset.on ?? 'true') : undefined;
  }
  if (value === '' && 'optional' in dataset) {
    return undefined;
  }
  return type === 'number' ? valueAsNumber : value;
}

/** @param {Draft} draft @param {HTMLInputElement} input */
function commit(draft, input) {
  const value = typedInto(input);
  const steps = stepsOf(input);
  if (Number.isNaN(value) || input.validity.badInput) {
    return;
  }
  const edit = (/** @type {Level} */ level) => {
    if (steps[0] === 'target_score') {
      level.target_score = targetsOf(level, Math.max(1, draft.report?.largestCrew ?? 0));
    }
    put(level, steps, value);
  };
  const refusal = draft.change(edit, input.type === 'checkbox' ? undefined : input);
  if (input.type !== 'checkbox') {
    complain(input, refusal ?? draft.report?.breaches.find((breach) => concerns(breach, input)));
  }
}

/** @param {string} label @param {string} path @param {Record<string, string>} [more] */
function numberField(label, path, more) {
  return make(
    'label',
    { class: 'field' },
    label,
    make('input', { type: 'number', 'data-path': path, ...more }),
  );
}

/** Adds or removes at the end, so that the field being typed in stays. @param {Element} list @param {number} count @param {(index: number) => Node} build */
function fit(list, count, build) {
  [...list.children].slice(count).forEach((extra) => extra.remove());
  while (list.children.length < count) {
    list.append(build(list.children.length));
  }
}

/** @param {number} index */
function timerFields(index) {
  const path = `hazards.gates[${index}]`;
  return make(
    'div',
    { class: 'fields' },
    numberField(`Gate ${index + 1} open`, `${path}.open_s`, { step: 'any' }),
    numberField('Closed (s)', `${path}.closed_s`, { step: 'any' }),
    numberField('Ahead by (s)', `${path}.offset_s`, { step: 'any', 'data-optional': '' }),
  );
}

/** @param {Draft} draft @param {EventTarget | null} [typing] the input to leave as it is being typed */
export function renderFields({ report, rules }, typing) {
  if (!report) {
    return;
  }
  const crew = Math.max(1, report.largestCrew);
  const level = { ...report.level, target_score: targetsOf(report.level, crew) };
  const timers = level.hazards?.gates?.length ?? 0;
  fit(byId('ed-targets'), crew, (index) =>
    numberField(`For ${counted(index + 1, 'cook')}`, `target_score[${index}]`),
  );
  fit(byId('ed-timers'), Math.min(timers, rules.stock.maxGates), timerFields);
  show(byId('ed-spills'), level.hazards?.spill_interval_s);
  setEnabled(byId('ed-add-timer'), timers < rules.stock.maxGates);
  setEnabled(byId('ed-drop-timer'), timers > 0);
  for (const input of allInputs()) {
    const value = valueAt(level, stepsOf(input));
    if (input.type === 'checkbox') {
      input.checked = Boolean(value);
    } else if (input !== typing) {
      input.value = value ?? '';
      complain(
        input,
        report.breaches.find((breach) => concerns(breach, input)),
      );
    }
  }
}

/** @param {Draft} draft */
export function setUpFields(draft) {
  /** @type {EventTarget | null} */
  let typing = null;
  draft.addEventListener('change', () => renderFields(draft, typing));
  byId('editor').addEventListener('input', ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.path) {
      typing = target;
      commit(draft, target);
      typing = null;
    }
  });
  // What the file refused gives way to what it holds.
  byId('editor').addEventListener('focusout', ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.path) {
      draft.endGesture();
      renderFields(draft);
    }
  });
  onPress(byId('ed-add-timer'), () =>
    draft.change((level) => put(level, ['hazards', 'gates'], [...(level.hazards?.gates ?? []), newTimer])),
  );
  onPress(byId('ed-drop-timer'), () => draft.change((level) => dropTimer(level, draft.rules.stock)));
}
