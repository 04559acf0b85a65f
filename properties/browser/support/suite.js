// What every test file shares: a server, a browser, and a failure for any tab that had a fault.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { projectPath, startBrowser, startServer } from './stage.js';
import { Tab } from './tab.js';

async function runOne(name, body, server, browser) {
  const tabs = [];
  const cleanUps = [];
  const open = async (url = server.url, options = {}) => {
    tabs.push(await Tab.open(browser, url, options));
    return tabs.at(-1);
  };
  try {
    await body({ server, open, afterwards: (cleanUp) => cleanUps.push(cleanUp) });
    assert.deepEqual(
      tabs.flatMap(({ faults }) => faults),
      [],
    );
  } catch (error) {
    for (const [index, { page, faults }] of tabs.entries()) {
      const path = projectPath(
        `build/reports/browser/${name.replace(/\W+/g, '_').slice(0, 60)}_${index}.png`,
      );
      await page.screenshot({ path, timeout: 5000 }).catch(() => {});
      console.error(`Tab ${index}: see ${path}`, ...faults);
    }
    throw error;
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    cleanUps.forEach((cleanUp) => cleanUp());
  }
}

/** Runs named tests one after another. Each is given `server`, `open(url, options)` and `afterwards(cleanUp)`. */
export function browserSuite(title, tests) {
  test(title, async (suite) => {
    const server = await startServer();
    const browser = await startBrowser();
    try {
      for (const [name, body] of Object.entries(tests)) {
        await suite.test(name, () => runOne(name, body, server, browser));
      }
    } finally {
      await browser.close();
      server.stop();
    }
  });
}
