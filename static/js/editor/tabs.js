// The panels beside the plan, of which one shows at a time.
import { byId, setAttribute, show } from '../dom.js';

/** @param {string} selector */
function tabbed(selector) {
  return /** @type {HTMLElement[]} */ ([...byId('editor').querySelectorAll(`${selector}[data-tab]`)]);
}

/** @param {string} name */
export function showTab(name) {
  tabbed('button').forEach((button) =>
    setAttribute(button, 'aria-pressed', String(button.dataset.tab === name)),
  );
  tabbed('.panel').forEach((panel) => show(panel, panel.dataset.tab === name));
}

/** A malformed file can be mended only as text. @param {import('./draft.js').Draft} draft */
export function renderTabs({ malformed }) {
  tabbed('.panel').forEach((panel) => (panel.inert = Boolean(malformed) && panel.dataset.tab !== 'file'));
  if (malformed) {
    showTab('file');
  }
}

export function setUpTabs() {
  tabbed('button').forEach((button) =>
    button.addEventListener('click', () => showTab(button.dataset.tab ?? '')),
  );
}
