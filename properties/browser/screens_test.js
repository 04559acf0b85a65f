// The menus: their accessibility, the copy button, and each way of being turned away.
import assert from 'node:assert/strict';
import { assertAccessible } from './support/access.js';
import { browserSuite } from './support/suite.js';
import { phone } from './support/tab.js';

browserSuite('the screens', {
  async 'the menus pass axe-core on a phone and at 4K'({ open, server }) {
    for (const device of [phone, { viewport: { width: 3840, height: 2160 } }]) {
      const tab = await open(server.url, { ...device, reducedMotion: 'reduce' });
      await tab.reaches('landing');
      await assertAccessible(tab);
      await tab.host();
      await tab.page.click('text=Add bot');
      await tab.page.locator('#seats .seat-1:not(.free)').waitFor();
      await assertAccessible(tab);
    }
  },

  async 'a click counts though the room changes between its press and its release'({ open }) {
    const host = await open();
    await host.host();
    await host.page.hover('#seats >> text=Add bot');
    await host.page.mouse.down();
    await host.page.evaluate(() => document.getElementById('ready').click());
    await host.page.locator('#ready[aria-pressed=true]').waitFor();
    await host.page.mouse.up();
    await host.page.locator('#seats .seat-1:not(.free)').waitFor();
    await host.page.locator('#seats .seat-0 .standing', { hasText: /^Ready/ }).waitFor();
  },

  async 'the link is copied on plain http, where there is no clipboard API'({ open, server }) {
    const tab = await open(`http://kitchen.test:${server.port}/`);
    const link = await tab.host();
    assert.equal(await tab.page.evaluate(() => navigator.clipboard), undefined);
    await tab.page.click('#copy');
    await tab.page.getByText('Link copied').waitFor();

    await tab.page.click('#lobby-leave');
    await tab.page.focus('#code');
    await tab.page.keyboard.press('Control+V');
    assert.equal(await tab.page.inputValue('#code'), link);
    // Chromium notes that plain http cannot have this header's protection.
    tab.faults = tab.faults.filter((fault) => !fault.includes('Cross-Origin-Opener-Policy'));
  },

  async 'a wrong code, a full room and a removal each say so, with the right way on'({ open, server }) {
    const host = await open();
    const link = await host.host();
    const guest = await open(`${server.url}/?room=0ZZZZ`);
    await guest.page.click('#invited');
    await guest.reaches('error');
    assert.equal(await guest.text('#error-title'), 'No such kitchen');
    await assertAccessible(guest);

    await guest.page.click('#error-home');
    await guest.page.fill('#code', 'abc');
    await guest.page.click('#join');
    assert.match(await guest.text('#code-problem'), /five letters/);
    await guest.page.fill('#code', ` ${link} `);
    await guest.page.click('#join');
    await host.page.click('#seats .seat-1 >> text=Remove');
    await guest.page.getByText('The host removed you').waitFor();

    await host.page.evaluate(
      (code) => {
        window.others = ['A', 'B', 'C'].map((name) => {
          const socket = new WebSocket(`ws://${location.host}/ws/${code}`);
          socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', protocol: 1, name }));
          return socket;
        });
      },
      await host.text('#room-code'),
    );
    await host.page.locator('#seats .seat-3:not(.free)').waitFor();
    await guest.page.goto(link);
    await guest.page.click('#invited');
    await guest.page.click('text=Watch instead');
    await host.page.getByText('1 watching').waitFor();
  },

  async 'a browser without WebAssembly is told so'({ open, server }) {
    const tab = await open(server.url, { prepare: () => delete window.WebAssembly });
    await tab.reaches('error');
    assert.match(await tab.text('#error-text'), /needs WebAssembly/);
  },
});
