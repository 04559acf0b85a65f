// Finds the round to show: inside the page, at the server, or in a file that is dropped or chosen.
import { loadAsset } from '../assets.js';
import { byId, make, onClick, setAttribute, setText, show } from '../dom.js';
import { Pictures } from '../draw/pictures.js';
import { loadSprites } from '../draw/sprites.js';
import { ask } from '../net/api.js';
import { setUpControls } from './controls.js';
import { Screening } from './screening.js';
import { Tape } from './tape.js';

/** @import { Source } from './tape.js' */
/** @typedef {Source & {title: string, asset: string}} Exhibit a round that the rig put in this page */

const pictures = loadSprites().then((sprites) => new Pictures(sprites));
/** @type {Screening | undefined} */
let screening;
/** @type {Promise<Tape> | undefined} */
let latest;

/** @param {string} title @param {unknown} error */
function refuse(title, error) {
  setText(byId('refusal-title'), title);
  setText(byId('refusal-text'), error instanceof Error ? error.message : String(error));
  show(byId('refusal'), true);
}

/** A refused file leaves the last one on show. @param {Promise<Tape>} opening @param {Element} [tab] */
async function present(opening, tab) {
  latest = opening;
  try {
    const [tape, art] = await Promise.all([opening, pictures]);
    if (latest !== opening) {
      return;
    }
    screening?.close();
    show(byId('refusal'), false);
    show(byId('empty'), false);
    show(byId('screening'), true);
    show(byId('save'), true);
    for (const each of byId('exhibits').children) {
      setAttribute(each, 'aria-pressed', String(each === tab));
    }
    screening = new Screening(tape, art);
  } catch (error) {
    refuse('This replay cannot be opened', error);
  }
}

function watchFiles() {
  const input = byId('file', HTMLInputElement);
  const open = (/** @type {File | undefined} */ file) =>
    file && present(Tape.open({ file: file.name }, file));
  onClick('open', () => input.click());
  input.addEventListener('change', () => {
    open(input.files?.[0]);
    input.value = '';
  });
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      open(type === 'drop' ? event.dataTransfer?.files[0] : undefined);
    });
  }
}

/** Each keeps its tape, and so its take-over, while another is on show. @param {Exhibit[]} exhibits */
function showExhibits(exhibits) {
  const tabs = exhibits.map((exhibit) => {
    const tab = make('button', {}, exhibit.title || exhibit.file);
    /** @type {Promise<Tape> | undefined} */
    let tape;
    tab.addEventListener('click', () => {
      tape ??= loadAsset(exhibit.asset).then(async (response) => Tape.open(exhibit, await response.blob()));
      present(tape, tab);
    });
    return tab;
  });
  byId('exhibits').append(...(tabs.length > 1 ? tabs : []));
  tabs[0].click();
}

async function lastRoundOfRoom() {
  const response = await fetch(`/api/replay${location.search}`);
  if (!response.ok) {
    throw new Error((await response.json()).message);
  }
  return Tape.open({ file: 'round.replay.json' }, await response.blob());
}

async function start() {
  if (typeof WebAssembly !== 'object') {
    throw new Error('This browser has no WebAssembly, which the viewer needs.');
  }
  if (document.getElementById('inlined')) {
    const { build, exhibits } = await (await loadAsset('exhibits.json')).json();
    setUpControls(() => screening, build);
    showExhibits(exhibits);
  } else {
    setUpControls(() => screening, (await ask('config')).version);
    if (new URLSearchParams(location.search).has('room')) {
      await present(lastRoundOfRoom());
    }
    setText(byId('invitation'), 'Drop a replay file here. It stays on this device.');
  }
  watchFiles();
}

start().catch((error) => refuse('The viewer did not start', error));
