// The viewer's playhead, without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Playhead } from '../../static/js/viewer/playhead.js';

test('the playhead follows the clock through a stall and a change of speed', () => {
  const playhead = new Playhead();
  playhead.stopAt(100);
  playhead.run(20, 1000);
  assert.equal(playhead.at(6000), 200);
  playhead.run(80, 6000);
  assert.equal(playhead.at(7000), 280);
});
