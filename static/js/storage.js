// What the browser remembers. Each section of the save stands alone, and the game runs without any.

const saveKey = 'undercooked';
const saveFormat = 1;

/**
 * @typedef {object} Sections
 * @property {Record<string, number>} stars by level id
 * @property {Record<string, number>} bests the highest score, by level id
 * @property {{name?: string, muted?: boolean, fps?: boolean}} settings
 * @property {Record<string, boolean>} hints those already seen
 */

/** @type {Record<keyof Sections, (value: unknown, key: string) => boolean>} */
const isSoundEntry = {
  stars: (value) => [0, 1, 2, 3].includes(/** @type {number} */ (value)),
  bests: (value) => Number.isInteger(value),
  settings: (value, key) => key !== 'name' || typeof value === 'string',
  hints: (value) => typeof value === 'boolean',
};

/** Changes since the page opened, which outlive a storage that refuses them. @type {Partial<Sections>} */
const changes = {};

/** @param {unknown} value @returns {value is Record<string, any>} */
function isRecord(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Storage throws when it is blocked or full. @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {keyof Sections} name @param {unknown} section */
function isSound(name, section) {
  return isRecord(section) && Object.entries(section).every(([key, value]) => isSoundEntry[name](value, key));
}

/**
 * A damaged document or section is left in place, and its successor is kept under the next key.
 * @param {keyof Sections} name
 * @returns {{key: string, save: Record<string, any>}}
 */
function homeOf(name) {
  for (let spare = 0; ; spare += 1) {
    const key = spare ? `${saveKey}.${spare}` : saveKey;
    const text = attempt(() => localStorage.getItem(key));
    const save = text ? attempt(() => JSON.parse(text)) : { format: saveFormat };
    if (isRecord(save) && save.format === saveFormat && (!(name in save) || isSound(name, save[name]))) {
      return { key, save };
    }
  }
}

/** @template {keyof Sections} Name @param {Name} name @returns {Sections[Name]} */
export function saved(name) {
  return { ...homeOf(name).save[name], ...changes[name] };
}

/**
 * Merges entries into what is stored now, which another tab may have added to.
 * @template {keyof Sections} Name
 * @param {Name} name
 * @param {Sections[Name]} entries
 */
export function save(name, entries) {
  const home = homeOf(name);
  const unwritten = { ...changes[name], ...entries };
  home.save[name] = { ...home.save[name], ...unwritten };
  const written = attempt(() => {
    localStorage.setItem(home.key, JSON.stringify(home.save));
    return true;
  });
  changes[name] = written ? undefined : unwritten;
}

/** @param {'stars' | 'bests'} name @param {string} level @param {number} value */
export function saveIfHigher(name, level, value) {
  if (!(saved(name)[level] >= value)) {
    save(name, { [level]: value });
  }
}

/** @param {'room' | 'token' | 'watching' | 'editing' | 'draft'} name what this tab alone remembers */
export function recall(name) {
  return attempt(() => sessionStorage.getItem(`${saveKey}.${name}`)) ?? '';
}

/** @param {'room' | 'token' | 'watching' | 'editing' | 'draft'} name @param {string} value */
export function remember(name, value) {
  attempt(() => sessionStorage.setItem(`${saveKey}.${name}`, value));
}

/** The level that this tab was editing, or else the one last edited in any. */
export function recallDraft() {
  return recall('draft') || (attempt(() => localStorage.getItem(`${saveKey}.draft`)) ?? '');
}

/** A level's file carries its own format number. @param {string} text @returns whether it was stored */
export function rememberDraft(text) {
  attempt(() => sessionStorage.removeItem(`${saveKey}.draft`));
  attempt(() => localStorage.setItem(`${saveKey}.draft`, text));
  remember('draft', text);
  return recallDraft() === text;
}
