// Whole rounds, from the landing screen to the stars.
import assert from 'node:assert/strict';
import { assertAccessible } from './support/access.js';
import { followHints, keyboardHands, touchHands, walkTo } from './support/hands.js';
import { browserSuite } from './support/suite.js';
import { allUnlocked, phone } from './support/tab.js';

const markup = '<img src=x onerror=a()>';

async function assertNoMarkup({ page }) {
  assert.equal(await page.locator('img[src=x], .dish-name *').count(), 0);
}

browserSuite('a round', {
  async 'two tabs play by keyboard alone, win stars, and the unlock survives a reload'({ open }) {
    const host = await open();
    await host.tabTo('#name');
    await host.page.keyboard.type(markup);
    await host.pressByKeyboard('#create');
    await host.reaches('lobby');
    assert.ok(await host.page.isDisabled('.level[data-key="02_hall"]'));

    const guest = await open();
    await guest.tabTo('#code');
    await guest.page.keyboard.type(`${(await host.text('#room-code')).toLowerCase()}\n`);
    await guest.pressByKeyboard('#ready');
    await guest.page.getByText(`Waiting for ${markup} to be ready`).waitFor();
    assert.equal(await guest.text('#seats .seat-0 .name'), markup);
    await assertNoMarkup(guest);
    await host.pressByKeyboard('#ready');
    await host.pressByKeyboard('#start');

    const tabs = [host, guest];
    await Promise.all(tabs.map((tab) => tab.reaches('play')));
    assert.equal(await guest.page.evaluate(() => window.last.viewpoint.names[0]), markup);
    assert.equal(
      await guest.page.locator('#rail .dish-name').first().textContent(),
      'Soup <b>of the day</b>',
    );
    await Promise.all(tabs.map((tab) => followHints(tab, keyboardHands(tab))));
    for (const tab of tabs) {
      await tab.reaches('results');
      assert.equal(await tab.page.getAttribute('#results .stars', 'aria-label'), '3 of 3 stars');
      assert.equal(await tab.text('#results-note'), 'Unlocked: Hall');
      assert.equal(await tab.text('.share.seat-0 .name'), markup);
      assert.match(await tab.text('.share.seat-1 small'), /^1 dish/);
      await assertNoMarkup(tab);
    }
    await assertAccessible(guest);
    await host.pressByKeyboard('#next');
    await guest.until(() => window.last.kitchen.name === 'Hall');

    // A new room knows only what the guest's own browser saved.
    await guest.page.keyboard.press('Escape');
    await guest.pressByKeyboard('#menu-leave');
    await guest.page.reload();
    await guest.pressByKeyboard('#create');
    await guest.pressByKeyboard('.level[data-key="02_hall"]');
    await guest.page.locator('.level[data-key="02_hall"][aria-pressed=true]').waitFor();
    assert.ok(await guest.page.isDisabled('.level[data-key="03_rush"]'));
  },

  async 'a phone 360 px wide plays by touch, and sees the guide only once'({ open, server }) {
    const tab = await open(server.url, phone);
    for (const control of ['#create', '#ready', '#start']) {
      await tab.page.tap(control);
    }
    await tab.reaches('play');
    const hands = await touchHands(tab);
    const obeyed = await followHints(tab, hands);
    assert.equal(obeyed[0], 'Fetch some tomato');
    assert.equal(obeyed.at(-1), 'Serve it at the window');
    await tab.reaches('results');
    assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
    await assertAccessible(tab);

    await tab.page.tap('#retry');
    await tab.reaches('play');
    assert.ok(await tab.page.isHidden('#hint'));
    await tab.page.setViewportSize({ width: 640, height: 360 });
    await tab.until(() => innerWidth === 640);
    await tab.waitFrames(2);
    await walkTo(tab, hands, 0);
    await hands.push('up');
    await hands.button(true);
    await tab.until(() => window.last.me.food);
    await hands.push('down');
    await tab.until(() => window.last.me.y > 2);
  },

  async 'one click starts a round beside a bot that cooks'({ open }) {
    const tab = await open();
    const counted = await tab.watch(() => window.last.screen === 'countdown');
    const fetched = await tab.watch(() => window.last.view.cooks[1]?.food);
    const waved = await tab.watch(() => window.last.viewpoint.emotes[0] === 'wave');
    await tab.page.click('#quick');
    await counted();
    await fetched();
    await tab.page.keyboard.press('Digit1');
    await waved();
    await assertAccessible(tab);

    await tab.page.keyboard.press('?');
    await assertAccessible(tab);
    await tab.page.click('#stop-round');
    await tab.reaches('lobby');
  },

  async 'the camera follows a cook whose kitchen is too wide, and a spectator sees it all'({ open, server }) {
    const tab = await open(server.url, { ...phone, save: allUnlocked });
    await tab.host('02_hall');
    const code = await tab.text('#room-code');
    await tab.start();
    assert.ok((await tab.until(() => window.last.camera?.tilePixels)) >= 28);
    await keyboardHands(tab).push('right');
    await tab.until(() => window.last.me.x > 9 && window.last.camera.left < -100);

    const watcher = await open(server.url, phone);
    await watcher.page.fill('#code', code);
    await watcher.page.click('#watch');
    await watcher.page.locator('#spectating').waitFor();
    await watcher.until(() => window.last?.camera?.left >= 0 && window.last.view.cooks[0].x > 9);
  },
});
