// Where a draft comes from and where it goes: an example, a file, or a room.
import { byId, make, onClick, setText, show } from '../dom.js';
import { toast } from '../screens/toast.js';
import { empty } from './grid.js';

/** @import { Game } from '../game.js' */
/** @import { Draft } from './draft.js' */

/** Unlike a toast it stays, as its reader may need to note a line. @param {string} text nothing, to take it down */
export function notice(text) {
  show(byId('ed-notice'), text);
  setText(byId('ed-notice-text'), text);
}

/** A shipped level under a new name, as one step to undo. @param {Draft} draft @param {string} text @param {boolean} [bare] */
export function startFrom(draft, text, bare = false) {
  const gesture = {};
  draft.write(text, gesture);
  draft.change((level) => {
    Object.assign(level, { id: 'my_kitchen', name: 'My Kitchen', blurb: undefined });
    if (bare) {
      empty(level, draft.rules.stock);
    }
  }, gesture);
}

/** @param {Draft} draft @param {File} file */
async function open(draft, file) {
  const refuse = (/** @type {string} */ reason) =>
    notice(`${file.name} could not be opened: ${reason}. Your kitchen is as it was.`);
  // One byte past the limit is enough for the reader to refuse it.
  const bytes = await file
    .slice(0, draft.rules.stock.limitBytes + 1)
    .arrayBuffer()
    .catch((error) => refuse(error.message));
  const { report, malformed } = bytes ? draft.rules.review(new Uint8Array(bytes)) : {};
  if (report) {
    notice('');
    draft.write(report.text);
    toast(`Opened ${file.name}. Undo brings back what was here.`);
  } else if (malformed) {
    const { line, column, message } = malformed;
    refuse(line ? `line ${line}, column ${column}: ${message}` : `it ${message}`);
  }
}

/** Downloads the draft as it is, finished or not. @param {Draft} draft */
export function save({ text, report }) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  make('a', { href, download: `${report?.level.id || 'kitchen'}.json` }).click();
  URL.revokeObjectURL(href);
}

/** @param {Draft} draft @param {Game} game */
export function play({ report }, game) {
  const file = JSON.stringify(report?.standalone);
  const bytes = new Blob([JSON.stringify({ type: 'upload_level', file })]).size;
  if (game.session && !game.session.status.hosting) {
    notice(
      'Only the host picks the kitchen. Save yours and send them the file, or leave the room to open your own.',
    );
  } else if (bytes > game.config.max_message_bytes) {
    notice(
      `With its recipes this level takes ${bytes} bytes, and this server accepts ${game.config.max_message_bytes}. Use fewer ingredients or shorter texts.`,
    );
  } else {
    game.playOwn(file);
  }
}

/** @param {Draft} draft */
export function setUpFiles(draft) {
  const { examples } = draft.rules.stock;
  const picker = byId('ed-file', HTMLInputElement);
  const choice = (/** @type {{name: string, text: string}} */ { name, text }, bare = false) => {
    const button = make('button', { class: 'small' }, name);
    button.addEventListener('click', () => startFrom(draft, text, bare));
    return button;
  };
  byId('ed-example-list').append(
    choice({ ...examples[0], name: 'An empty room' }, true),
    ...examples.map((example) => choice(example)),
  );
  onClick('ed-new', () => byId('ed-examples', HTMLDialogElement).showModal());
  // Escape closes this sheet, and must not open the menu.
  byId('ed-examples').addEventListener('keydown', (event) => event.stopPropagation());
  onClick('ed-open', () => picker.click());
  onClick('ed-save', () => save(draft));
  onClick('ed-dismiss', () => notice(''));
  picker.addEventListener('change', async () => {
    await Promise.all([...(picker.files ?? [])].map((file) => open(draft, file)));
    picker.value = '';
  });
  byId('editor').addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) {
      event.preventDefault();
    }
  });
  byId('editor').addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      open(draft, file);
    }
  });
}
