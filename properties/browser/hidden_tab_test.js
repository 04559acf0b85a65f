// A tab that is really behind another, with no frames and throttled timers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startServer, startTabbedWindow } from './support/stage.js';
import { Tab } from './support/tab.js';

/** Longer than an absent player keeps their cook from the bot. */
const hiddenTicks = 130;

test('a hidden tab lets go of its keys, stops drawing and keeps its seat', async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const { context, stop } = await startTabbedWindow();
  t.after(stop);

  const first = await Tab.openIn(context, server.url);
  const link = await first.host();
  await first.start();
  let sockets = 0;
  first.page.on('websocket', () => (sockets += 1));
  await first.page.keyboard.down('ArrowDown');
  await first.until(() => window.last.me.y > 2.5);

  const second = await Tab.openIn(context, server.url);
  await first.until(() => document.hidden);
  const drawn = await first.page.evaluate(() => window.drawn);
  await second.page.fill('#code', link);
  await second.page.click('#watch');
  await second.reaches('play');
  await second.waitTicks(hiddenTicks);
  assert.equal(await first.page.evaluate(() => window.drawn), drawn);
  assert.doesNotMatch(await second.page.evaluate(() => window.last.viewpoint.names[0]), /away/);

  await first.page.bringToFront();
  // A key pressed before the page hears that it is back would be let go with the others.
  await first.until(() => !document.hidden && document.hasFocus());
  await first.waitFrames(5);
  await first.page.keyboard.down('ArrowUp');
  await first.until(() => window.last.me.y < 1.5);
  assert.deepEqual([sockets, first.faults, second.faults], [0, [], []]);
});
