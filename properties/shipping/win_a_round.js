// Wins a round in Chromium at the address given, whose server has the levels of properties/browser.
import assert from 'node:assert/strict';
import { followHints, keyboardHands } from '../browser/support/hands.js';
import { startBrowser } from '../browser/support/stage.js';
import { Tab } from '../browser/support/tab.js';

const browser = await startBrowser();
try {
  const tab = await Tab.open(browser, process.argv[2], { ignoreHTTPSErrors: true });
  await tab.host();
  await tab.start();
  await followHints(tab, keyboardHands(tab));
  await tab.reaches('results');
  assert.match(await tab.page.getAttribute('#results .stars', 'aria-label'), /^[1-3] of 3 stars/);
  assert.deepEqual(tab.faults, []);
} finally {
  await browser.close();
}
