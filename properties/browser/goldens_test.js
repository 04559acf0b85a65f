// The WebAssembly build, in Chromium, arrives at the same hashes as the native one.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { projectPath } from './support/stage.js';
import { browserSuite } from './support/suite.js';

const read = (name) => readFileSync(projectPath(`goldens/${name}`), 'utf8');

/** Runs in the page. */
async function hashesAt([replay, ticks]) {
  const { Tape } = await import('/static/js/viewer/tape.js');
  const tape = await Tape.open({ file: 'golden' }, new Blob([replay]));
  return ticks.map((tick) => tape.inspect(tick).hash);
}

browserSuite('the goldens', {
  async 'every checkpoint of every golden has its hash'({ open }) {
    const { page } = await open();
    const goldens = readdirSync(projectPath('goldens')).filter((name) => name.endsWith('.golden.json'));
    assert.ok(goldens.length > 0);
    for (const name of goldens) {
      const { checkpoints } = JSON.parse(read(name));
      const replay = read(name.replace('.golden.', '.replay.'));
      const hashes = await page.evaluate(hashesAt, [replay, checkpoints.map(({ tick }) => tick)]);
      assert.deepEqual([name, ...hashes], [name, ...checkpoints.map(({ hash }) => hash)]);
      assert.equal(hashes.at(-1), JSON.parse(replay).hash);
    }
    await assert.rejects(page.evaluate(hashesAt, ['{"format": 99}', [1]]), /format/);
  },
});
