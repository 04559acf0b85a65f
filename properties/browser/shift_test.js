// The endless shift: its cards on every device, its overtime and its end.
import assert from 'node:assert/strict';
import { assertAccessible } from './support/access.js';
import { followHints, keyboardHands, touchHands } from './support/hands.js';
import { plugIn, preparePads } from './support/pads.js';
import { browserSuite } from './support/suite.js';
import { allUnlocked, phone, veteran } from './support/tab.js';

/** Serves one dish, which earns several deals of cards. */
async function earnCards(tab, hands) {
  await tab.host('05_cards');
  await tab.start();
  const praised = await tab.watch(() => /first dish/.test(document.getElementById('hint-text').textContent));
  await followHints(tab, hands);
  await praised();
  await tab.page.locator('#cards').waitFor();
}

/** Does something to the cards, and gives the shift before it and at the next deal. */
async function deal(tab, action) {
  const before = await tab.until(() => window.last.view.shift.offer.length && window.last.view.shift);
  await action();
  const after = await tab.until(
    (dealt) => window.last.view.shift.dealt > dealt && window.last.view.shift,
    before.dealt,
  );
  return { before, after };
}

async function assertPicks(tab, place, action) {
  const { before, after } = await deal(tab, action);
  assert.deepEqual(
    after.tiers,
    before.tiers.map((tier, perk) => tier + Number(perk === before.offer[place])),
  );
}

browserSuite('the endless shift', {
  async 'cards are picked, rerolled and banished by key and gamepad while the cook runs'({ open, server }) {
    const tab = await open(server.url, { save: allUnlocked, prepare: preparePads });
    const { keyboard } = tab.page;
    const hands = keyboardHands(tab);
    await earnCards(tab, hands);
    await assertAccessible(tab);
    await hands.push('up');
    await assertPicks(tab, 1, () => keyboard.press('KeyX'));
    await tab.until(() => window.last.me.y < 1.5);
    assert.equal(await tab.text('#perks .badge b'), 'I');

    const rerolled = await deal(tab, () => keyboard.press('KeyR'));
    assert.deepEqual([rerolled.after.rerolls, rerolled.after.tiers], [0, rerolled.before.tiers]);
    assert.ok(await tab.page.isDisabled('[data-card=reroll]'));

    const pad = await plugIn(tab);
    await pad.tap('LT');
    assert.equal(await tab.text('#cards-title'), 'Banish which?');
    const shownBefore = await tab.text('#offer');
    const { before, after } = await deal(tab, () => pad.tap('LB'));
    // A banishment brings out the last of the four cards, so each has now been shown.
    assert.ok(`${shownBefore} ${await tab.text('#offer')}`.includes('Knife <b>'));
    assert.deepEqual([after.banishes, after.offer.includes(before.offer[0])], [0, false]);
    await assertPicks(tab, 2, () => pad.tap('RB'));

    await assertPicks(tab, 0, () => tab.page.click('[data-card=first]'));
    assert.equal(await tab.page.evaluate(() => document.activeElement.id), 'kitchen');
    assert.equal(await tab.page.locator('.perk b *').count(), 0);
  },

  async 'a second finger picks a card while the first is on the stick'({ open, server }) {
    const tab = await open(server.url, { ...phone, save: allUnlocked });
    const hands = await touchHands(tab);
    await earnCards(tab, hands);
    await assertAccessible(tab);
    await hands.push('up');
    await assertPicks(tab, 2, () => hands.tap('[data-card=third]'));
    assert.equal(await tab.page.locator('#stick-zone.held').count(), 1);
  },

  async 'a seed goes into the link, and gives a friend the same kitchen in a room of their own'({ open }) {
    const host = await open();
    await host.host('05_cards');
    await host.page.fill('#seed', 'soup');
    await host.page.keyboard.press('Enter');
    await host.page.getByText('A seed is a whole number').waitFor();
    await host.page.click('#new-seed');
    await host.until(() => /&shift=\d{6}$/.test(document.getElementById('link').value));
    await host.page.fill('#seed', ' 0042 ');
    await host.page.keyboard.press('Enter');
    await host.until(() => document.getElementById('link').value.endsWith('&shift=42'));
    await assertAccessible(host);

    const friend = await open(await host.page.inputValue('#link'));
    await friend.page.click('#quick');
    await Promise.all([host.start(), friend.reaches('play')]);
    const [ours, theirs] = await Promise.all(
      [host, friend].map(({ page }) => page.evaluate(() => window.last.kitchen)),
    );
    assert.deepEqual(theirs, ours);
    assert.notEqual(ours.height, 4, 'it is the house kitchen');
  },

  async 'the critic comes, the countdown picks, overtime counts up, and the best is saved'({ open, server }) {
    const tab = await open(server.url, { save: veteran() });
    await tab.host('06_closing');
    await tab.page.click('text=Add bot');
    const shown = [
      await tab.watch(
        () => document.querySelector('#banquet:not([hidden]) #banquet-count')?.textContent === '0/3',
      ),
      await tab.watch(() => /\+0:0\d\s*Overtime/.test(document.getElementById('timer').textContent)),
    ];
    await tab.start();
    await Promise.all(shown.map((wait) => wait()));
    await tab.reaches('results');
    const score = Number(await tab.text('#results-score'));
    assert.ok(score > 0);
    assert.match(await tab.text('#results-title'), /shift!$/);
    assert.match(await tab.text('#results-best'), /New best!/);
    assert.match(await tab.text('#counters'), /Overtime/);
    assert.ok((await tab.page.locator('#results-perks .badge').count()) > 0);
    await assertAccessible(tab);

    await tab.page.click('#to-lobby');
    await tab.page.click('#lobby-leave');
    await tab.page.reload();
    await tab.host('06_closing');
    await tab.page.locator('#facts', { hasText: `Best ${score}` }).waitFor();
  },
});
