// Scrubs a 30-minute round in a page from disk, and prints the main thread's CPU time for each seek and its frame.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { soundRig } from '../../properties/browser/support/planted.js';
import { projectPath, startBrowser } from '../../properties/browser/support/stage.js';
import { Tab } from '../../properties/browser/support/tab.js';
import { gapsBetween, percentile, timesOf } from './trace.js';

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
  // As long as it takes to read the verdict and reach for the slider.
  await page.waitForTimeout(2000);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.evaluate(
    async (stops) => {
      const scrub = document.getElementById('scrub');
      for (const tick of stops) {
        console.timeStamp('seek');
        scrub.value = tick;
        scrub.dispatchEvent(new Event('input'));
        // A task that a frame posts runs once that frame is painted.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
      console.timeStamp('seek');
    },
    Array.from({ length: seeks }, (_, nth) => ((nth + 1) * 22_247) % ticks),
  );
  const samples = gapsBetween(timesOf(await browser.stopTracing(), 'seek'));
  console.log(`page_bytes ${statSync(join(folder, 'round.html')).size}`);
  console.log(`seek_median_ms ${(percentile(samples, 0.5) / 1000).toFixed(1)}`);
  console.log(`seek_worst_ms ${(percentile(samples, 1) / 1000).toFixed(1)}`);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
