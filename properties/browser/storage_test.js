// The save document, without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { save, saveIfHigher, saved } from '../../static/js/storage.js';

function storageHolding(text) {
  const items = new Map(text === undefined ? [] : [['undercooked', text]]);
  globalThis.localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
  return items;
}

test('a save of the first format opens whole', () => {
  storageHolding(
    '{"format":1,"stars":{"a":3},"bests":{"a":120},"settings":{"name":"Zoë","muted":true},"hints":{"first_dish":true}}',
  );
  assert.deepEqual(['stars', 'bests', 'settings', 'hints'].map(saved), [
    { a: 3 },
    { a: 120 },
    { name: 'Zoë', muted: true },
    { first_dish: true },
  ]);
});

test('a worse round leaves the record, and what another tab saved is kept', () => {
  const items = storageHolding();
  saveIfHigher('stars', 'a', 2);
  items.set('undercooked', '{"format":1,"stars":{"a":2,"b":1}}');
  saveIfHigher('stars', 'a', 1);
  saveIfHigher('stars', 'c', 3);
  assert.deepEqual(saved('stars'), { a: 2, b: 1, c: 3 });
});

for (const text of [
  '{"format":1,"sta',
  'null',
  '[]',
  '{"format":2,"stars":{"a":1}}',
  '{"format":1,"stars":{"a":"x"}}',
]) {
  test(`${text} is never overwritten, and new stars are still saved`, () => {
    const items = storageHolding(text);
    assert.deepEqual(saved('stars'), {});
    save('stars', { b: 2 });
    assert.equal(items.get('undercooked'), text);
    assert.deepEqual(JSON.parse(items.get('undercooked.1')).stars, { b: 2 });
    assert.deepEqual(saved('stars'), { b: 2 });
  });
}

test('what a full storage refused is written with the next change', () => {
  const items = storageHolding();
  const { setItem } = localStorage;
  localStorage.setItem = () => assert.fail('quota');
  save('bests', { a: 5 });
  assert.deepEqual(saved('bests'), { a: 5 });
  localStorage.setItem = setItem;
  save('bests', { b: 6 });
  assert.deepEqual(JSON.parse(items.get('undercooked')).bests, { a: 5, b: 6 });
});
