// Players' own set-ups: other keyboards, gamepads, reduced motion and broken storage.
import assert from 'node:assert/strict';
import { followHints, keyboardHands } from './support/hands.js';
import { plugIn, preparePads } from './support/pads.js';
import { browserSuite } from './support/suite.js';

async function playAlone(open, url, options) {
  const tab = await open(url, options);
  await tab.host();
  await tab.start();
  return tab;
}

/** Whether the canvas looks the same for half a second of a round in which nobody moves. */
async function keepsStill(tab) {
  const picture = () => tab.page.evaluate(() => document.getElementById('kitchen').toDataURL());
  const before = await picture();
  await tab.waitTicks(10);
  return before === (await picture());
}

browserSuite('comfort', {
  async 'AZERTY steers by position, and keys yield to modifiers and to a lost focus'({ open, server }) {
    const prepare = () => {
      navigator.keyboard.getLayoutMap = async () =>
        new Map([
          ['KeyW', 'z'],
          ['KeyA', 'q'],
        ]);
    };
    const tab = await playAlone(open, server.url, { prepare });
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const key = (type, code, letter, modifiers = 0) =>
      devtools.send('Input.dispatchKeyEvent', { type, code, key: letter, modifiers });
    assert.equal(await tab.page.textContent('#hint .steering-keys'), 'ZQSD');

    await key('keyDown', 'KeyZ', 'w');
    await key('keyDown', 'KeyD', 'd', 1);
    await tab.waitTicks(6);
    assert.equal((await tab.me()).facing, 'down');
    await key('keyDown', 'KeyW', 'z');
    await tab.until(() => window.last.me.facing === 'up');
    const cheered = await tab.watch(() => window.last.viewpoint.emotes[0] === 'cheer');
    await key('keyDown', 'Digit2', 'é');
    await cheered();

    // With the first key still held, its opposite would only cancel it.
    await tab.page.evaluate(() => dispatchEvent(new Event('blur')));
    await key('keyDown', 'KeyS', 's');
    await tab.until(() => window.last.me.y > 2.5);
  },

  async 'a gamepad works the menus and the cook'({ open, server }) {
    const tab = await open(server.url, { prepare: preparePads });
    await tab.reaches('landing');
    // Browsers leave a gap for a gamepad that has gone.
    await tab.page.evaluate(() => window.pads.push(null));
    const pad = await plugIn(tab);
    await pad.tap('down');
    await pad.tap('A');
    await tab.reaches('play');
    await pad.tilt(0.1, -0.9);
    await tab.until(() => window.last.me.reach === 0 && window.last.me.facing === 'up');
    await pad.tap('A');
    await tab.until(() => window.last.me.food);
    await pad.tap('start');
    await tab.page.locator('#menu').waitFor();
  },

  async 'reduced motion stills the kitchen and the HUD'({ open, server }) {
    const tab = await playAlone(open, server.url, { reducedMotion: 'reduce' });
    await tab.page.locator('#rail .ticket').first().waitFor();
    assert.equal(
      await tab.page.evaluate(() => getComputedStyle(document.querySelector('#rail .ticket')).animationName),
      'none',
    );
    // For its first second an arrow stands over the player's cook.
    await tab.waitTicks(20);
    assert.ok(await keepsStill(tab));
    await tab.page.emulateMedia({ reducedMotion: 'no-preference' });
    assert.ok(!(await keepsStill(tab)));
  },

  async 'blocked storage still lets a round be won and the next be played'({ open, server }) {
    const prepare = () => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Access is denied', 'SecurityError');
          },
        });
      }
    };
    const tab = await playAlone(open, server.url, { prepare });
    await followHints(tab, keyboardHands(tab));
    await tab.page.click('#to-lobby');
    await tab.page.click('#lobby-leave');
    await tab.host('02_hall');
    await tab.page.locator('.level[data-key="02_hall"][aria-pressed=true]').waitFor();
  },

  async 'a damaged section of the save is skipped and kept, and the others still count'({ open, server }) {
    const save = { format: 1, stars: { '01_booths': 2 }, settings: 'damaged', later: [1] };
    const tab = await open(server.url, { save: JSON.stringify(save) });
    await tab.page.fill('#name', 'Ada');
    await tab.page.reload();
    await tab.host('02_hall');
    assert.match(await tab.text('#seats .seat-0 .name'), /^Ada/);
    assert.deepEqual(await tab.page.evaluate(() => JSON.parse(localStorage.getItem('undercooked'))), save);
  },
});
