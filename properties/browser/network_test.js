// Play over a slow link, a broken one, and a proxy.
import assert from 'node:assert/strict';
import { keyboardHands } from './support/hands.js';
import { startProxy } from './support/proxies.js';
import { startServer, testLevels } from './support/stage.js';
import { browserSuite } from './support/suite.js';
import { allUnlocked } from './support/tab.js';

/** Runs in the page: how many frames after the next key press its own cook is drawn elsewhere. */
function countFramesToMove() {
  addEventListener(
    'keydown',
    () => {
      const [from, x] = [window.drawn, window.last.me.x];
      window.onFrame = ({ me }) => (window.framesToMove ??= me.x === x ? undefined : window.drawn - from);
    },
    { once: true },
  );
}

/** Runs in the page: where seat 0 is drawn, and for what moment of the round. */
function traceFirstCook() {
  window.trace = [];
  window.onFrame = ({ view }) => window.trace.push({ x: view.cooks[0].x, tick: view.tick });
}

/** A cook at full speed must be drawn on a straight line between ticks, and seldom wait for a snapshot. */
function assertGlides(trace) {
  const running = trace.filter(({ x }) => x > 3 && x < 12);
  const steps = running
    .slice(1)
    .map(({ x, tick }, index) => ({ x: x - running[index].x, ticks: tick - running[index].tick }));
  const moved = steps.filter(({ x }) => x > 0).length;
  const betweenTicks = running.filter(({ tick }) => !Number.isInteger(tick)).length;
  console.log(`The other cook moved in ${moved} of ${steps.length} frames.`);
  assert.deepEqual(
    steps.filter(({ x, ticks }) => x < 0 || Math.abs(x - ticks * 0.175) > 0.01),
    [],
  );
  assert.ok(moved > steps.length * 0.7 && betweenTicks > 0);
}

browserSuite('the network', {
  async 'at 150 ms with jitter, input shows at once, others glide, and a seat outlasts a cut and a reload'({
    open,
    server,
    afterwards,
  }) {
    const proxy = await startProxy(server.port, { roundTripMs: 150, jitterMs: 30 });
    afterwards(proxy.stop);
    const host = await open(proxy.url, { save: allUnlocked });
    const guest = await open(await host.host('02_hall'));
    await guest.acceptInvitation();
    await host.start(guest);
    await host.until(() => window.last.view.tick > 20);

    await host.page.evaluate(countFramesToMove);
    await guest.page.evaluate(traceFirstCook);
    const hands = keyboardHands(host);
    await hands.push('right');
    await guest.until(() => window.last.view.cooks[0].x > 12);
    await hands.push();
    const framesToMove = await host.page.evaluate(() => window.framesToMove);
    console.log(`The player's own cook moved on frame ${framesToMove}.`);
    assert.ok(framesToMove <= 2);
    assertGlides(await guest.page.evaluate(() => window.trace));

    await guest.page.evaluate(() => {
      const overlay = document.getElementById('reconnecting');
      new MutationObserver(() => (window.sawOverlay ||= !overlay.hidden)).observe(overlay, {
        attributes: true,
      });
    });
    proxy.cut();
    await guest.until(() => window.sawOverlay && document.getElementById('reconnecting').hidden);
    await keyboardHands(guest).push('right');
    await host.until(() => window.last.view.cooks[1].x > 3);

    await guest.page.reload();
    await guest.reaches('play');
    assert.deepEqual(await guest.page.evaluate(() => window.last.viewpoint.own), [1]);
    // The browser itself logs a cut socket.
    for (const tab of [host, guest]) {
      tab.faults = tab.faults.filter((fault) => !fault.startsWith('WebSocket connection'));
    }
  },

  async 'a copy of a tab takes its seat, and the first waits to be asked'({ open }) {
    const first = await open();
    await first.host();
    // A window that a page opens starts with a copy of its session storage, as a duplicated tab does.
    const [copy] = await Promise.all([
      first.page.waitForEvent('popup'),
      first.page.evaluate(() => void window.open(location.href)),
    ]);
    await first.reaches('error');
    assert.equal(await first.text('#error-title'), 'Playing in another tab');
    await copy.locator('#seats .seat-0', { hasText: '(you)' }).waitFor();
    await first.page.click('#error-retry');
    await first.reaches('lobby');
    await copy.getByText('Playing in another tab').waitFor();
  },

  async 'friends in other homes play through an https proxy'({ open, afterwards }) {
    const proxy = await startProxy(0, { tls: true });
    afterwards(proxy.stop);
    const server = await startServer([...testLevels, '--public-url', proxy.url]);
    afterwards(server.stop);
    proxy.target = server.port;

    const host = await open(server.url);
    const link = await host.host();
    assert.equal(link, `${proxy.url}/?room=${await host.text('#room-code')}`);
    const guest = await open(link, { ignoreHTTPSErrors: true });
    const [socket] = await Promise.all([guest.page.waitForEvent('websocket'), guest.acceptInvitation()]);
    assert.match(socket.url(), /^wss:/);
    await host.start(guest);
    await keyboardHands(guest).push('down');
    await host.until(() => window.last.view.cooks[1].y > 2.5);
  },
});
