// Scrubs a 30-minute round in a page from disk, and prints the main thread's CPU time for each seek and its frame.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { soundRig } from '../../properties/browser/support/planted.js';
import { projectPath, startBrowser } from '../../properties/browser/support/stage.js';
import { Tab } from '../../properties/browser/support/tab.js';

const ticks = 36_000;
const seeks = 60;

const folder = mkdtempSync(join(tmpdir(), 'undercooked-'));
const level = JSON.parse(readFileSync(projectPath('levels/01_first_kitchen.json'), 'utf8'));
writeFileSync(join(folder, 'long.json'), JSON.stringify({ ...level, time_s: ticks / 20, target_score: 1e6 }));
soundRig(
  folder,
  0,
  'run',
  '--seed=1',
  '--level=long.json',
  '--cooks=4',
  '--driver=bot',
  '--record=round.json',
);
soundRig(folder, 0, 'view', 'round.json');

const browser = await startBrowser();
try {
  const viewport = { width: 1280, height: 720 };
  const { page } = await Tab.open(browser, pathToFileURL(join(folder, 'round.html')).href, { viewport });
  await page.getByText('Every invariant held').waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spentMs = async () =>
    1000 *
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;

  // Frames run by hand, so that each sample holds one seek and one frame.
  await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 3000));
    window.requestAnimationFrame = (draw) => Number(Boolean((window.nextFrame = draw)));
  });
  const samples = [];
  for (let nth = 1; nth <= seeks; nth += 1) {
    const before = await spentMs();
    await page.evaluate(
      (tick) => {
        const scrub = document.getElementById('scrub');
        scrub.value = tick;
        scrub.dispatchEvent(new Event('input'));
        window.nextFrame();
        return document.body.offsetHeight;
      },
      (nth * 22_247) % ticks,
    );
    samples.push((await spentMs()) - before);
  }
  samples.sort((a, b) => a - b);
  console.log(`page_bytes ${statSync(join(folder, 'round.html')).size}`);
  console.log(`seek_median_ms ${samples[seeks / 2].toFixed(1)}`);
  console.log(`seek_worst_ms ${samples.at(-1).toFixed(1)}`);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
