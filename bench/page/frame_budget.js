// Measures the page over a busy four-cook round, and prints a "row value" line for each of its budgets.
import { keyboardHands } from '../../properties/browser/support/hands.js';
import { startProxy } from '../../properties/browser/support/proxies.js';
import { startBrowser, startServer } from '../../properties/browser/support/stage.js';
import { Tab, allUnlocked } from '../../properties/browser/support/tab.js';

const measuredTicks = 300;
const viewport = { width: 1280, height: 720 };

/** Runs in the page: counts each frame's draw calls and DOM writes. */
function countWork() {
  let [drawCalls, domWrites] = [0, 0];
  const context = CanvasRenderingContext2D.prototype;
  for (const name of [
    'drawImage',
    'fill',
    'stroke',
    'fillRect',
    'strokeRect',
    'clearRect',
    'fillText',
    'strokeText',
  ]) {
    const draw = context[name];
    context[name] = function counted(...values) {
      drawCalls += 1;
      return draw.apply(this, values);
    };
  }
  const writes = new MutationObserver((records) => (domWrites += records.length));
  writes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  window.samples = [];
  window.onFrame = ({ hudMs, frameMs }) => {
    window.samples.push({ hudMs, frameMs, drawCalls, domWrites });
    drawCalls = domWrites = 0;
  };
}

/** Runs in the page: a spectator's socket hears of each dish when the page's own does, and starts a clock. */
function timeDishes() {
  const socket = new WebSocket(
    `ws://${location.host}/ws/${new URLSearchParams(location.search).get('room')}`,
  );
  const score = document.getElementById('score');
  const [shown, served] = [[], []];
  new MutationObserver(() => shown.push({ score: Number(score.textContent), at: performance.now() })).observe(
    score,
    { childList: true },
  );
  socket.onopen = () =>
    socket.send(
      JSON.stringify({ type: 'hello', protocol: 1, name: 'Clock', spectate: true, encoding: 'json' }),
    );
  socket.onmessage = ({ data }) => {
    const snap = data.includes('"served"') && JSON.parse(data);
    if (snap?.events?.some(({ type }) => type === 'served')) {
      served.push({ score: snap.score, at: performance.now() });
    }
  };
  const delayOf = (dish) =>
    (shown.find((each) => each.score >= dish.score)?.at ?? performance.now()) - dish.at;
  window.dishDelays = () => served.map((dish) => Math.max(0, delayOf(dish)));
}

function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

/** The main thread's CPU time from each frame's start to the next: script, style, layout, paint and messages. */
function frameCosts(trace) {
  const { traceEvents } = JSON.parse(trace);
  const starts = traceEvents
    .filter(({ name }) => name === 'FireAnimationFrame')
    .map(({ tts }) => tts)
    .sort((a, b) => a - b);
  return starts.slice(1).map((start, index) => start - starts[index]);
}

async function measureFirstLoad(browser, server) {
  const proxy = await startProxy(server.port);
  const tab = await Tab.open(browser, proxy.url);
  await tab.reaches('landing');
  await tab.page.waitForLoadState('networkidle');
  await tab.page.context().close();
  proxy.stop();
  return proxy.bytesDown;
}

/** Three bots cook, while the player's own cook runs laps so that prediction works too. */
async function measureRound(browser, server) {
  const tab = await Tab.open(browser, server.url, { save: allUnlocked, viewport });
  const { page } = tab;
  await tab.host('03_rush');
  for (const seat of [1, 2, 3]) {
    await page.click(`#seats .seat-${seat} >> text=Add bot`);
  }
  await tab.start();
  await tab.until(() => window.last.view.orders.length >= 4);
  await page.evaluate(timeDishes);
  await page.evaluate(countWork);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  const hands = keyboardHands(tab);
  const lastTick = measuredTicks + (await page.evaluate(() => window.last.view.tick));
  for (let lap = 0; await page.evaluate((tick) => window.last.view.tick < tick, lastTick); lap += 1) {
    await hands.push(lap % 2 ? 'left' : 'right');
    await page.waitForTimeout(700);
  }
  const costs = frameCosts(await browser.stopTracing());
  const { samples, delays } = await page.evaluate(() => ({
    samples: window.samples,
    delays: window.dishDelays(),
  }));
  const column = (name) => samples.map((sample) => sample[name]);
  return {
    frames: samples.length,
    dishes: delays.length,
    frame_cpu_p95_us: percentile(costs, 0.95),
    hud_p95_us: percentile(column('hudMs'), 0.95) * 1000,
    draw_calls: Math.max(...column('drawCalls')),
    dom_writes_p95: percentile(column('domWrites'), 0.95),
    dish_to_hud_ms: percentile(delays, 0.9),
    faults: tab.faults.length,
  };
}

const server = await startServer();
const browser = await startBrowser();
try {
  const rows = {
    first_load_bytes: await measureFirstLoad(browser, server),
    ...(await measureRound(browser, server)),
  };
  Object.entries(rows).forEach(([row, value]) => console.log(row, Math.round(value)));
} finally {
  await browser.close();
  server.stop();
}
