// The inspector: a tick's inputs, changes and events, and every field of its state, in groups that open.
import { byId, make, setAttribute, setText } from '../dom.js';
import { bits } from './tape.js';

/** @import { Kitchen } from '../view.js' */
/** @import { Body, Change, Inspection, ToldEvent } from './tape.js' */
/** @typedef {{name: string, value: string, lit?: boolean}} Row */

/** Cooks move on nearly every tick, so other changes are listed before these. */
const motion = /^(position|velocity|aim)\[/;

/** Fills a list, reusing its items, as it is rewritten on every tick. @param {Element} list @param {Row[]} rows */
function fill(list, rows) {
  while (list.children.length > rows.length) {
    list.lastElementChild?.remove();
  }
  rows.forEach(({ name, value, lit = false }, index) => {
    const item = list.children[index] ?? list.appendChild(make('li', {}, make('span'), make('span')));
    setText(item.children[0], name);
    setText(item.children[1], value);
    setAttribute(item, 'data-lit', String(lit));
  });
}

/** The leaves below a value, named as the rig names them. @param {string} name @param {unknown} value @returns {Row[]} */
function leaves(name, value) {
  if (Array.isArray(value)) {
    return value.length > 0
      ? value.flatMap((item, index) => leaves(`${name}[${index}]`, item))
      : [{ name, value: '[]' }];
  }
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, item]) => leaves(name ? `${name}.${key}` : key, item));
  }
  return [{ name, value: String(value) }];
}

/** Each cook and fixture is a group, and so is any other field with parts; the rest go under `round`. @param {string} name */
function groupOf(name) {
  return /^(?:cooks|fixtures)\[\d+\]|^\w+(?=[.[])/.exec(name)?.[0] ?? 'round';
}

/** The state's parts by group, each with its name. @param {Record<string, unknown>} state */
function groupsOf(state) {
  /** @type {Record<string, unknown>} */
  const plain = {};
  /** @type {Map<string, [string, unknown]>} */
  const groups = new Map([['round', ['', plain]]]);
  const { cooks, fixtures, ...rest } = state;
  for (const [name, value] of Object.entries({ cooks, ...rest, fixtures })) {
    if (typeof value !== 'object') {
      plain[name] = value;
    } else if (Array.isArray(value) && groupOf(`${name}[0]`) !== name) {
      value.forEach((item, index) => groups.set(`${name}[${index}]`, [`${name}[${index}]`, item]));
    } else {
      groups.set(name, [name, value]);
    }
  }
  return groups;
}

/** @param {Body} body @param {number} seat @returns {Row} */
function inputRow({ move, buttons }, seat) {
  const down = Object.entries(bits).flatMap(([name, bit]) => (buttons & bit ? `${name} down` : []));
  return {
    name: `cook ${seat}`,
    value: [move.some(Boolean) ? `moves [${move.join(', ')}]` : 'stands', ...down].join(', '),
  };
}

/** @param {ToldEvent} event @param {number} now @returns {Row} */
function eventRow({ tick, type, x, y, ...rest }, now) {
  const details = Object.entries(rest).map(([key, value]) =>
    typeof value === 'number' ? `${key} ${value}` : value,
  );
  return {
    name: `${tick} ${type}`,
    value: [...details, ...(x === undefined ? [] : [`at (${x}, ${y})`])].join(', '),
    lit: tick === now,
  };
}

/** @param {Change} change */
function changeText({ before, after }) {
  return `${before} → ${after}`;
}

export class Inspector {
  /** @type {Map<string, HTMLDetailsElement>} */
  #sections = new Map();
  /** @type {Inspection | undefined} */
  #shown;

  /** @param {Kitchen} kitchen */
  constructor(kitchen) {
    this.kitchen = kitchen;
    byId('fields').replaceChildren();
  }

  /** @param {Inspection} inspection */
  show(inspection) {
    const { tick, hash, events, substep } = inspection;
    this.#shown = inspection;
    setText(byId('tick'), String(tick));
    setText(byId('hash'), hash);
    fill(byId('inputs'), substep.bodies.map(inputRow));
    const told = events.map((event) => eventRow(event, tick));
    fill(
      byId('events'),
      told.filter(({ lit }) => lit),
    );
    fill(byId('earlier'), told.filter(({ lit }) => !lit).reverse());
    const changes = substep.changes
      .filter(({ name }) => name !== 'tick')
      .map((change) => ({
        name: this.#explained(change.name),
        value: changeText(change),
        lit: !motion.test(change.name),
      }));
    fill(
      byId('changes'),
      changes.sort((a, b) => Number(b.lit) - Number(a.lit)),
    );
    this.#showFields(inspection);
  }

  /** Says which fixture or ingredient a number stands for. @param {string} name */
  #explained(name) {
    const [, list, index] = /^(\w+)\[(\d+)\]/.exec(name) ?? [];
    const fixture = list === 'fixtures' && this.kitchen.fixtures[Number(index)];
    const item = list === 'ledger' && this.kitchen.items[Number(index)];
    const meaning = fixture ? `${fixture.kind} at (${fixture.x}, ${fixture.y})` : item;
    return meaning ? `${name} · ${meaning}` : name;
  }

  /** Only the open groups are written. @param {Inspection} inspection */
  #showFields({ substep }) {
    const changes = new Map(substep.changes.map((change) => [change.name, change]));
    const touched = new Set([...changes.keys()].filter((name) => name !== 'tick').map(groupOf));
    for (const [group, [name, value]] of groupsOf(substep.state)) {
      const section = this.#sections.get(group) ?? this.#addSection(group);
      setAttribute(section.children[0], 'data-lit', String(touched.has(group)));
      if (section.open) {
        const rows = leaves(name, value).map((row) => {
          const change = changes.get(row.name);
          const label = group === 'ledger' ? this.#explained(row.name) : row.name;
          return { name: label, value: change ? changeText(change) : row.value, lit: Boolean(change) };
        });
        fill(section.children[1], rows);
      }
    }
  }

  /** @param {string} group */
  #addSection(group) {
    const section = make(
      'details',
      { 'data-group': group },
      make('summary', {}, this.#explained(group)),
      make('ul'),
    );
    section.addEventListener('toggle', () => this.#shown && this.#showFields(this.#shown));
    this.#sections.set(group, section);
    byId('fields').append(section);
    return section;
  }
}
