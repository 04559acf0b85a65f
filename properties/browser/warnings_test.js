// The queue of warnings, without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Warnings } from '../../static/js/hud/warnings.js';

const fire = { text: 'fire', priority: 3 };
const plates = { text: 'plates', priority: 1 };

test('an urgent warning cuts in, and a lesser one waits its turn', () => {
  const warnings = new Warnings();
  warnings.raise({ text: 'streak', priority: 0 }, 0);
  assert.equal(warnings.current(0).text, 'streak');
  warnings.raise(plates, 100);
  warnings.raise(fire, 100);
  assert.deepEqual(
    [100, 2099, 2100, 4100].map((now) => warnings.current(now)?.text),
    ['fire', 'fire', 'plates', undefined],
  );
});

test('a warning stays away for three seconds after it has shown', () => {
  const warnings = new Warnings();
  const shown = [0, 2000, 4999, 5000].map((now) => {
    warnings.raise(fire, now);
    return warnings.current(now)?.text;
  });
  assert.deepEqual(shown, ['fire', undefined, undefined, 'fire']);
});
