// The level editor: fetches its page and its module, and keeps every part in step with the draft.
import { loadAsset } from '../assets.js';
import { byId, make, onClick } from '../dom.js';
import { Board } from './board.js';
import { renderDishes } from './dishes.js';
import { Draft } from './draft.js';
import { renderFields, setUpFields } from './fields.js';
import { notice, play, save, setUpFiles, startFrom } from './files.js';
import { renderFindings } from './findings.js';
import { renderSize, setUpPainting } from './painting.js';
import { Palette } from './palette.js';
import { Rules } from './rules.js';
import { renderTabs, setUpTabs } from './tabs.js';
import { Trial } from './trial.js';
import { onPress, setEnabled } from './widgets.js';

/** @import { Game } from '../game.js' */

function loadStyle() {
  const link = make('link', {
    rel: 'stylesheet',
    href: new URL('../../css/editor.css', import.meta.url).href,
  });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error('editor.css did not load'));
  });
}

async function loadMarkup() {
  const text = await (await loadAsset('editor.html')).text();
  return new DOMParser().parseFromString(text, 'text/html').body.children;
}

/** The file as text, which is how whatever has no control of its own is edited. @param {Draft} draft */
function setUpText(draft) {
  const area = byId('ed-text', HTMLTextAreaElement);
  area.addEventListener('input', () => draft.write(area.value, area));
  area.addEventListener('blur', () => draft.endGesture());
  return () => {
    if (area.value !== draft.text) {
      area.value = draft.text;
    }
  };
}

/** @param {Draft} draft */
function setUpShortcuts(draft) {
  onPress(byId('ed-undo'), () => draft.undo());
  onPress(byId('ed-redo'), () => draft.redo());
  addEventListener('keydown', (event) => {
    const typing = event.target instanceof Element && event.target.matches('textarea, .field input');
    /** @type {Record<string, false | (() => void)>} */
    const actions = {
      s: () => save(draft),
      z: !typing && (() => (event.shiftKey ? draft.redo() : draft.undo())),
      y: !typing && (() => draft.redo()),
    };
    const action = (event.ctrlKey || event.metaKey) && !event.altKey && actions[event.key.toLowerCase()];
    if (action && !byId('editor').hidden) {
      event.preventDefault();
      action();
    }
  });
}

/** Says so once when the browser will not keep the draft, and asks before it is lost. @param {Draft} draft */
function guardUnkept(draft) {
  let warned = false;
  draft.addEventListener('change', () => {
    if (!draft.kept && !warned) {
      notice('This browser will not keep your kitchen through a reload. Save it as a file before you go.');
      warned = true;
    }
  });
  addEventListener('beforeunload', (event) => !draft.kept && draft.past.length > 0 && event.preventDefault());
}

/** @param {Game} game @returns {Promise<(now: number) => void>} draws a frame */
export async function loadEditor(game) {
  const [rules, markup] = await Promise.all([Rules.load(), loadMarkup(), loadStyle()]);
  const { pictures } = game;
  byId('editor').replaceChildren(...markup);
  byId('ed-try').prepend(pictures.icon('robot'));

  const draft = new Draft(rules);
  if (!draft.text) {
    startFrom(draft, rules.stock.examples[0].text);
    draft.past = [];
  }
  const board = new Board(draft, pictures);
  const palette = new Palette(draft, pictures);
  const trial = new Trial(draft, pictures);
  setUpTabs();
  setUpPainting(board, palette);
  setUpFields(draft);
  setUpFiles(draft);
  setUpShortcuts(draft);
  guardUnkept(draft);
  onClick('ed-close', () => {
    trial.stop();
    game.setEditing(false);
  });
  onPress(byId('ed-play'), () => play(draft, game));

  const renderText = setUpText(draft);
  const render = () => {
    trial.stop();
    board.render();
    palette.render();
    renderSize(draft);
    renderDishes(draft, pictures);
    renderText();
    renderTabs(draft);
    renderFindings(board);
    setEnabled(byId('ed-undo'), draft.past.length > 0);
    setEnabled(byId('ed-redo'), draft.future.length > 0);
  };
  draft.addEventListener('change', render);
  renderFields(draft);
  render();
  return (now) => board.frame(now, trial.view(now));
}
