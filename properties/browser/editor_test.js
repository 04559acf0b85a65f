// The level editor: building, trying and playing a kitchen, and never losing an author's work.
import assert from 'node:assert/strict';
import { assertAccessible } from './support/access.js';
import { Author } from './support/editor.js';
import { browserSuite } from './support/suite.js';
import { phone } from './support/tab.js';

const laptop = { viewport: { width: 1100, height: 700 }, reducedMotion: 'reduce' };
const markup = '<img src=x onerror=alert(1)>';
/** With comments, a book of its own, keys that have no control, an emoji, and markup for names. */
const handWritten = `// Kept by hand.
{
  "$schema": "level.schema.json", "format": 1.0, "id": "bar", "name": "${markup}",
  "time_s": 90, "target_score": 5, "plates": 2,
  "grid": ["#🌶️=P#", // the larder
           "X1.2W",
           "#=K=#",],
  "legend": {"🌶️": {"kind": "spawn_shelf", "item": "${markup}"}},
  "orders": {"recipes": ["__proto__"], "interval_s": [2, 3], "deadline_s": 60, "max": 2, "penalty": 0},
  "tuning": {"burn_after_s": 12},
  "recipes": {
    "ingredients": {"${markup}": {}, "unused": {"chop_s": 1}},
    "recipes": {"__proto__": {"name": "${markup}", "base_score": 9, "parts": [{"item": "${markup}", "form": "raw"}]}}
  }
}
`;

browserSuite('the level editor', {
  async 'a level is built, tried by the bot, reloaded and played with a friend'({ open, server }) {
    const tab = await open(server.url, laptop);
    const { page } = tab;
    await tab.reaches('landing');
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.doesNotMatch(fetched.join(' '), /\/editor\/|editor\.(wasm|css|html)/);

    const author = await Author.at(tab);
    await page.click('#ed-new');
    await page.click('text=An empty room');
    await author.paint('counter', [1, 0], [9, 0]);
    for (const [x, brush] of ['tomato', 'board', 'stove', 'plates', 'window', 'sink'].entries()) {
      await author.paint(brush, [x + 1, 0]);
    }
    assert.deepEqual(await author.faults(), ['cook 1. Problem: the cook at start 1 cannot reach a trash']);
    assert.equal(await page.isDisabled('#ed-play'), true);
    await author.paint('bin', [0, 2]);
    await author.paint('cook 2', [4, 2]);
    await author.panel('level');
    await author.fill('name', 'Soup Nook');
    await author.fill('target_score[1]', 10);
    assert.equal(await tab.text('#ed-verdict'), 'Ready for 1 to 2 cooks');

    await page.click('#ed-try');
    await page.locator('#ed-rail .ticket').first().waitFor();
    await page.click('#ed-skip');
    await page.getByText(/The bot won.* 1 dish served/).waitFor();

    const built = await author.text();
    await page.reload();
    await tab.reaches('editor');
    assert.equal(await author.text(), built);
    assert.equal((await author.level()).grid[0], '#TBSPWK===#');

    await page.click('#ed-play');
    await page.locator('#lobby').getByText('Soup Nook').first().waitFor();
    const friend = await open(await page.inputValue('#link'));
    await friend.acceptInvitation();
    assert.equal(await friend.page.isVisible('#lobby-build'), false);

    await Author.at(tab, '#lobby-build');
    await friend.page.click('#ready');
    await author.paint('ice', [3, 3]);
    await author.panel('level');
    await author.fill('name', 'Cold Nook');
    await page.click('#ed-play');
    await friend.page.locator('#lobby').getByText('Cold Nook').first().waitFor();
    await tab.start(
      ...((await friend.page.getAttribute('#ready', 'aria-pressed')) === 'true' ? [] : [friend]),
    );
    await friend.reaches('play');
    const { name, surfaces } = await friend.page.evaluate(() => window.last.kitchen);
    assert.deepEqual([name, surfaces.map(({ kind, x, y }) => [kind, x, y])], ['Cold Nook', [['ice', 3, 3]]]);
  },

  async 'a file keeps all that it had, and a damaged one takes nothing away'({ open, server }) {
    const tab = await open(server.url, laptop);
    const { page } = tab;
    const author = await Author.at(tab);
    const windowsText = handWritten.replaceAll('\n', '\r\n');
    await author.open('windows.json', Buffer.from(`\ufeff${windowsText}`, 'utf16le'));
    assert.deepEqual(await author.save(), { name: 'bar.json', text: windowsText });

    await author.open('bar.json', handWritten);
    await author.paint('stove', [2, 0]);
    await author.panel('level');
    await author.fill('plates', 4);
    const edited = handWritten.replace('=P#', 'SP#').replace('"plates": 2', '"plates": 4');
    assert.equal((await author.save()).text, edited);
    await author.panel('orders');
    assert.equal(await tab.text('#ed-dishes b'), markup);

    for (const [name, content, cause] of [
      ['cut.json', handWritten.slice(0, 300), /line 8, column \d+: not valid JSON/],
      ['typo.json', handWritten.replace('penalty', 'penalti'), /did you mean "penalty"/],
      ['newer.json', '{"format": 2}', /update Undercooked/],
      ['huge.json', ' '.repeat(3 << 20), /larger than the limit/],
    ]) {
      await author.open(name, content);
      assert.match(await tab.text('#ed-notice'), cause);
      assert.equal(await author.text(), edited);
    }
    await page.click('#ed-dismiss');

    await author.panel('file');
    await page.fill('#ed-text', edited.replace('"tuning"', 'tuning'));
    assert.match(await tab.text('#ed-problems'), /Line 10, column 3/);
    await page.click('#ed-undo');
    assert.equal(await author.text(), edited);

    await page.click('#ed-play');
    await page.locator('#lobby').getByText(markup).first().waitFor();
  },

  async 'every brush paints a tile that the rules know, and the forms set the rest'({ open, server }) {
    const tab = await open(server.url, laptop);
    const { page } = tab;
    const author = await Author.at(tab);
    const first = await author.text();
    const tried = await page.evaluate(() =>
      [...document.querySelectorAll('#ed-brushes input')].map((brush) => {
        brush.click();
        const tile = document.querySelector('.tile[tabindex="0"]');
        tile.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
        return [brush.ariaLabel, tile.ariaLabel, document.querySelector('#ed-problems').textContent];
      }),
    );
    for (const [brush, tile, problems] of tried) {
      assert.ok(tile.startsWith(brush), `${brush} painted ${tile}`);
      assert.doesNotMatch(problems, /legend|unknown/);
    }
    await page.click('#ed-new');
    await page.click('#ed-example-list > :nth-child(2)');
    assert.equal(await author.text(), first);

    await author.paint('portal', [1, 0]);
    assert.match((await author.faults())[0], /^portal of pair 0\. Problem: pair 0 has 1 portal/);
    await author.paint('portal', [9, 0]);
    await author.paint('gate 1', [2, 2]);
    await author.panel('hazards');
    await page.check('text=Spills');
    await page.check('text=Cooks can dash');
    await author.fill('hazards.gates[0].closed_s', 31);
    assert.deepEqual(await author.faults(), [
      'gate 1. Problem: this gate stays closed for more than 30 seconds',
    ]);
    await page.click('#ed-drop-timer');
    assert.deepEqual((await author.level()).hazards, { gates: [], spill_interval_s: [10, 16], dash: true });

    await author.panel('orders');
    await page.click('[aria-label="More Tomato soup"]');
    await author.fill('orders.max', 1.5);
    assert.match(await tab.text('[aria-invalid="true"] + .complaint'), /whole number/);
    await author.fill('orders.max', 9);
    assert.match(await tab.text('#ed-problems'), /^Orders at once: must be from 1 to 8/);
    await author.fill('orders.max', 5);
    const { recipes, max } = (await author.level()).orders;
    assert.deepEqual([recipes, max], [['tomato_soup', 'tomato_soup'], 5]);
    assert.match(await tab.text('#ed-verdict'), /^Ready/);
  },

  async 'it works on a phone, by touch and by keyboard alone, and passes axe-core'({ open, server }) {
    const tab = await open(server.url, { ...phone, reducedMotion: 'reduce' });
    const { page } = tab;
    const author = await Author.at(tab);
    const { grid } = await author.level();
    await author.choose('stove');
    await page.touchscreen.tap(...(await author.spot(2, 2)));
    await page.tap('#ed-wider');
    await page.tap('#ed-shorter');
    const resized = (await author.level()).grid;
    assert.deepEqual(
      [resized[2][2], resized[0].length, resized.length],
      ['S', grid[0].length + 1, grid.length - 1],
    );

    await page.focus('#ed-close');
    for (const key of ['Tab', 'ArrowRight', 'Shift+ArrowRight', 'Delete', 'ArrowRight', '1']) {
      await page.keyboard.press(key);
    }
    assert.equal((await author.level()).grid[2].slice(2, 6), 'SS.1');
    for (let step = 0; step < 6; step += 1) {
      await page.keyboard.press('Control+Z');
    }
    assert.deepEqual((await author.level()).grid, grid);

    await page.click('#ed-try');
    await assertAccessible(tab);
    await page.click('#ed-stop');
    await author.paint('portal', [3, 3]);
    for (const panel of ['build', 'orders', 'level', 'hazards', 'file']) {
      await author.panel(panel);
      await assertAccessible(tab);
    }
  },
});
