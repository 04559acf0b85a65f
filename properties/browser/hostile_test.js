// Fire, throwing and dashing, and two cooks in one tab.
import assert from 'node:assert/strict';
import { assertAccessible } from './support/access.js';
import { face, keyboardHands, sureTicks, touchHands, walkTo } from './support/hands.js';
import { plugIn, preparePads } from './support/pads.js';
import { browserSuite } from './support/suite.js';
import { phone, veteran } from './support/tab.js';

const [shelf, stove] = ['spawn_shelf', 'stove'];

async function use(tab, hands, kind) {
  const id = await tab.page.evaluate(
    (wanted) => window.last.kitchen.fixtures.findIndex((fixture) => fixture.kind === wanted),
    kind,
  );
  const wasEmpty = !(await tab.me()).food;
  await walkTo(tab, hands, id);
  await hands.button(true);
  await tab.until((full) => Boolean(window.last.me.food) === full, wasEmpty);
  await hands.button(false);
}

/** Gives a wait for a hint or warning that has shown since this call, however briefly. */
async function watchAdvice(tab) {
  await tab.page.evaluate(() => {
    window.advice = '';
    for (const line of document.querySelectorAll('#warning, #hint-text')) {
      new MutationObserver(() => (window.advice += line.textContent)).observe(line, { childList: true });
    }
  });
  return (words) => tab.until((wanted) => window.advice.includes(wanted), words);
}

async function addPlayer({ page }, seat) {
  await page.click('#seats >> text=Add player');
  await page.locator(`#seats .seat-${seat} .controls`).waitFor();
}

browserSuite('a hostile kitchen', {
  async 'a forgotten pot smokes, catches fire, and is put out by holding the button'({ open, server }) {
    const tab = await open(server.url, { save: veteran({ dash: true, throw: true, scrub_stove: true }) });
    const hands = keyboardHands(tab);
    await tab.host('04_stunts');
    const advised = await watchAdvice(tab);
    await tab.start();
    await use(tab, hands, shelf);
    await use(tab, hands, stove);
    await advised('Smoke!');
    await advised('Fire!');
    await advised('Fire spreads');

    const dwindled = await tab.watch(() => window.last.view.hazards.fires.some(({ doused }) => doused > 0));
    await hands.button(true);
    await dwindled();
    await tab.until(() => window.events.some(({ type, cook }) => type === 'doused' && cook === 0));
    assert.deepEqual(await tab.page.evaluate(() => window.last.view.hazards.fires), []);
  },

  async 'a phone throws to a teammate, who sees one egg at all times'({ open, server }) {
    const host = await open(server.url, { ...phone, save: veteran({ dash: true }) });
    const guest = await open(await host.host('04_stunts'));
    await guest.acceptInvitation();
    const advised = await watchAdvice(host);
    await host.start(guest);
    const hands = await touchHands(host);
    await use(host, hands, shelf);
    await face(host, hands, 'right');
    await host.until(() => window.last.me.throw.catcher === 1);
    await advised('Press Throw to throw');
    await guest.until(() => window.last.view.cooks[0].food);
    await guest.page.evaluate(() => {
      window.eggs = new Set();
      window.onFrame = ({ view }) =>
        window.eggs.add([...view.cooks, ...view.hazards.flights].filter(({ food }) => food).length);
    });

    await host.page.tap('#throw');
    await guest.until(() => window.last.me.food?.parts[0].item === 'egg');
    await host.until(() => window.last.view.cooks[1].food && !window.last.me.food);
    assert.deepEqual(await guest.page.evaluate(() => [...window.eggs]), [1]);
    await host.page.tap('#dash');
    await host.page.locator('#dash[data-state=risky]').waitFor();
    await assertAccessible(host);
  },

  async 'dashes heat the gauge until it stalls, and a plain kitchen shows none'({ open, server }) {
    const tab = await open(server.url, { save: veteran() });
    await tab.host('04_stunts');
    const advised = await watchAdvice(tab);
    await tab.start();
    await advised('Press Shift to dash');
    await tab.page.keyboard.press('ShiftLeft');
    await tab.until(() => window.last.me.y > 2.5 && window.last.me.dash.risky && !window.last.me.dash.active);
    // A dash that reached the server late ends late, and one on top of it would fizzle.
    await tab.until(() => window.events.some(({ type }) => type === 'dashed'));
    await tab.waitTicks(2 * sureTicks);
    await tab.page.keyboard.press('ShiftLeft');
    await tab.page.locator('.ability[data-state=stalled]', { hasText: 'Too hot' }).waitFor();

    await tab.page.keyboard.press('Escape');
    await tab.page.click('#stop-round');
    await tab.page.click('.level[data-key="01_booths"]');
    await tab.start();
    assert.equal(await tab.page.evaluate(() => window.last.kitchen.name), 'Booths');
    assert.equal(await tab.page.locator('.ability, #dash:not([hidden]), #throw:not([hidden])').count(), 0);
  },

  async 'two cooks share a keyboard, and keep their seats through a reload'({ open, server }) {
    const tab = await open(server.url, { save: veteran() });
    const { keyboard } = tab.page;
    await tab.host('04_stunts');
    await addPlayer(tab, 1);
    assert.equal(await tab.text('#seats .seat-1 .controls'), 'Arrows + Enter');
    assert.equal(await tab.page.locator('#seats >> text=Add player').count(), 0);
    await assertAccessible(tab);
    await tab.start();

    await keyboard.down('KeyW');
    await keyboard.down('ArrowRight');
    await tab.until(() => window.last.view.cooks.map(({ facing }) => facing).join() === 'up,right');
    await tab.waitTicks(sureTicks);
    await keyboard.up('KeyW');
    await keyboard.up('ArrowRight');
    await keyboard.press('Space');
    await tab.until(() => window.last.me.food);
    await keyboard.down('KeyD');
    await tab.until(() => window.last.me.throw.catcher === 1);
    await tab.waitTicks(sureTicks);
    await keyboard.up('KeyD');
    await keyboard.press('KeyE');
    await tab.until(() => window.events.some(({ type, cook }) => type === 'caught' && cook === 1));

    await tab.page.reload();
    await tab.reaches('play');
    assert.deepEqual(await tab.page.evaluate(() => window.last.viewpoint.own), [0, 1]);
    // After a slow reload the bot has stood in, and its dashes are not the keyboard's.
    await tab.waitTicks(2 * sureTicks);
    await tab.page.evaluate(() => (window.events = []));
    await keyboard.press('ShiftRight');
    const dashers = await tab.until(() => {
      const dashes = window.events.filter(({ type }) => type === 'dashed');
      return dashes.length > 0 && dashes.map(({ cook }) => cook);
    });
    assert.deepEqual(dashers, [1]);
  },

  async 'gamepads take the seats after the keyboard, and each steers its own cook'({ open, server }) {
    const tab = await open(server.url, { save: veteran(), prepare: preparePads });
    await tab.host('04_stunts');
    const pads = [await plugIn(tab), await plugIn(tab)];
    await addPlayer(tab, 1);
    await addPlayer(tab, 2);
    assert.deepEqual(await tab.page.locator('#seats .controls').allInnerTexts(), [
      'WASD + Space',
      'Gamepad 1',
      'Gamepad 2',
    ]);
    await tab.start();
    await pads[0].tilt(0, -1);
    await pads[1].tilt(-1, 0);
    await tab.until(() => window.last.view.cooks.map(({ facing }) => facing).join() === 'down,up,left');

    // The second keeps its cook when the first drops out.
    await tab.page.evaluate(() => (window.pads[0] = null));
    await pads[1].tap('B');
    await tab.until(
      () => window.last.view.cooks.map(({ dash }) => dash.heat > 0).join() === 'false,false,true',
    );
  },
});
