// The viewer: as a page that a failure leaves on disk, and as the server shows it.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assertAccessible } from './support/access.js';
import { followHints, keyboardHands } from './support/hands.js';
import { plantedRig, soundRig } from './support/planted.js';
import { projectPath } from './support/stage.js';
import { browserSuite } from './support/suite.js';
import { phone } from './support/tab.js';

const folder = mkdtempSync(join(tmpdir(), 'undercooked-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const buggyRig = plantedRig('shelf_return_unbooked');
const laptop = { viewport: { width: 1280, height: 760 } };
const markup = '</script><img src=x onerror=alert(1)>';

const onDisk = (name) => pathToFileURL(join(folder, name)).href;
const read = (name) => readFileSync(join(folder, name), 'utf8');
const replayed = (rig, code, ...words) => JSON.parse(rig(folder, code, 'replay', ...words, '--json'));
const seatOf = ({ page }) => page.evaluate(() => document.getElementById('seat').selectedIndex);
const tickOf = async (tab) => Number(await tab.text('#tick'));
const reachesTick = (tab, tick) =>
  tab.until((wanted) => document.getElementById('tick').textContent === wanted, `${tick}`);
const passesTick = (tab, tick) =>
  tab.until((least) => document.getElementById('tick').textContent > least, tick);

/** A sound round of two cooks, as an object. */
function recordRound() {
  soundRig(
    folder,
    0,
    'run',
    '--seed=3',
    '--level=01_first_kitchen',
    '--cooks=2',
    '--driver=bot',
    '--record=sound.json',
  );
  return JSON.parse(read('sound.json'));
}

async function saveAs({ page }, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
  await download.saveAs(join(folder, name));
}

async function drop({ page }, name, text) {
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, text],
  );
}

const failures = {
  async "a planted bug's page lands on the failing tick, scrubs, takes over and saves"({ open }) {
    const rounds = ['--seeds=1..60', '--level=01_first_kitchen'];
    const soak = JSON.parse(buggyRig(folder, 1, 'soak', ...rounds, '--out=soak', '--json'));
    const [{ check, tick, message, replay, shrunk, report }] = soak.failures;
    const name = replay.replace('.replay.json', '.html');
    assert.ok(report.includes(`Page: ${name}\n`), report);
    const tab = await open(onDisk(name), laptop);
    const { page } = tab;
    await reachesTick(tab, tick);
    assert.match(await tab.text('#notices h2'), new RegExp(`^Failed ${check} .* at tick ${tick}$`));
    assert.equal(await tab.text('#failure-message'), message);
    assert.match(await tab.text('#changes'), /cooks\[\d\]\.hand\.portions\[0\]\.form\s+raw → none/);
    await page.click('[data-group^="cooks"] summary[data-lit=true]');
    await page.locator('#fields li[data-lit=true]', { hasText: 'raw → none' }).waitFor();
    assert.match(await tab.text('#events'), new RegExp(`returned\\s+cook ${await seatOf(tab)},`));
    await page.check('#overlay');
    await assertAccessible(tab);

    // Taking a portion and putting it back takes three ticks at the least.
    const earlier = 2;
    await page.fill('#scrub', String(earlier));
    assert.equal(await tab.text('#hash'), replayed(buggyRig, 0, replay, `--at=${earlier}`).hash);
    await page.keyboard.press('ArrowLeft');
    assert.equal(await tickOf(tab), earlier - 1);
    await page.click('#take-over');
    await page.keyboard.down('KeyS');
    await passesTick(tab, (await tickOf(tab)) + 10);
    await page.keyboard.up('KeyS');
    await page.keyboard.press('Escape');
    await saveAs(tab, 'mine.replay.json');
    const mine = replayed(buggyRig, 0, 'mine.replay.json');
    assert.deepEqual([mine.hash, mine.ticks], [await tab.text('#fork-hash'), await tickOf(tab)]);
    assert.equal(mine.hash, await tab.text('#hash'));
    const seat = await seatOf(tab);
    const steered = JSON.parse(read('mine.replay.json')).inputs.filter((line) => line.cook === seat);
    assert.ok(steered.some((line) => line.tick >= earlier && line.move?.[1] === 100));

    await page.click('#to-recording');
    await page.click('#to-failure');
    assert.equal(await tickOf(tab), tick);
    await page.getByRole('button', { name: /^Shrunk/ }).click();
    await reachesTick(tab, JSON.parse(read(shrunk)).ticks);

    soundRig(folder, 0, 'view', shrunk, '-o', 'fixed.html');
    await (await open(onDisk('fixed.html'))).page.getByText('It does not fail that check here').waitFor();
  },

  async 'a failing golden and a failing fuzz input leave a page too'({ open }) {
    const goldens = buggyRig(
      folder,
      1,
      'goldens',
      `--goldens=${projectPath('goldens')}`,
      'check',
      '--out=goldens',
    );
    mkdirSync(join(folder, 'corpus'));
    for (let number = 0; number < 200; number += 1) {
      const noise = createHash('shake256', { outputLength: 600 }).update(`${number}`).digest();
      writeFileSync(join(folder, 'corpus', `${number}`), noise);
    }
    const fuzzed = buggyRig(folder, 1, 'corpus', 'corpus', '--out=fuzzed');
    for (const report of [goldens, fuzzed]) {
      const [, stem] = /^Page: (.*)\.html$/m.exec(report);
      assert.ok(existsSync(join(folder, `${stem}.replay.json`)));
      await reachesTick(await open(onDisk(`${stem}.html`)), JSON.parse(read(`${stem}.replay.json`)).ticks);
    }
  },
};

const files = {
  async 'a page is small, says when the rules differ, and keeps text as text'({ open }) {
    const round = recordRound();
    Object.assign(round, { hash: '0123456789abcdef', build: markup, failed_check: markup });
    round.level.name = markup;
    Object.values(round.level.recipes.recipes).forEach((recipe) => (recipe.name = markup));
    writeFileSync(join(folder, '<i>.replay.json'), JSON.stringify(round));
    soundRig(folder, 0, 'view', '<i>.replay.json', '-o', 'other.html');
    assert.ok(statSync(join(folder, 'other.html')).size < 1e6);

    const tab = await open(onDisk('other.html'), phone);
    await tab.page.getByRole('heading', { name: 'This replay was recorded under other rules' }).waitFor();
    await tab.page.fill('#scrub', '40');
    assert.equal(await tab.page.textContent('.dish-name'), markup);
    assert.equal(await tab.text('#title'), markup);
    assert.ok((await tab.text('#facts')).startsWith('<i>.replay.json'));
    assert.equal(await tab.page.locator('img[src=x], i').count(), 0);
    await assertAccessible(tab);
  },

  async 'the server shows a dropped file, and refuses a damaged one'({ open, server }) {
    const { ticks, hash } = recordRound();
    const tab = await open(`${server.url}/viewer`, laptop);
    await tab.page.getByText('Drop a replay file here').waitFor();
    await drop(tab, 'cut.json', read('sound.json').slice(0, 500));
    assert.match(await tab.text('#refusal:visible'), /cannot be opened\s+cut\.json:\d+:\d+: /);
    await drop(tab, 'sound.json', read('sound.json'));
    await tab.page.getByText(`Every invariant held for ${ticks} ticks`).waitFor();
    assert.ok(await tab.page.isHidden('#refusal'));

    await tab.page.click('#next-event');
    assert.equal(await tickOf(tab), replayed(soundRig, 0, 'sound.json').events[0].tick);
    await tab.page.click('#tracks');
    assert.ok(Math.abs((await tickOf(tab)) / ticks - 0.5) < 0.05);
    await tab.page.fill('#scrub', String(ticks - 30));
    await tab.page.selectOption('#speed', '4');
    await tab.page.click('#run');
    await reachesTick(tab, ticks);
    await tab.page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    assert.equal(await tab.text('#hash'), hash);

    await tab.page.keyboard.press('Home');
    await tab.page.selectOption('#others', 'bot');
    await tab.page.keyboard.press('KeyT');
    await passesTick(tab, 120);
    await saveAs(tab, 'helped.json');
    const helped = replayed(soundRig, 0, 'helped.json');
    assert.equal(helped.hash, await tab.text('#fork-hash'));
    assert.deepEqual([...new Set(helped.events.flatMap(({ cook }) => cook ?? []))], [1]);
  },

  async '"Watch replay" shows the round that has just ended'({ open }) {
    const player = await open();
    await player.host();
    await player.start();
    await followHints(player, keyboardHands(player));
    await player.reaches('results');
    const [page] = await Promise.all([player.page.waitForEvent('popup'), player.page.click('#watch-replay')]);
    await page.getByText('the round ends as it was recorded').waitFor();
    await page.keyboard.press('End');
    await page.getByText(`Score ${await player.text('#results-score')} of`).waitFor();
  },
};

browserSuite('the viewer', { ...failures, ...files });
