// Measures the page over two busy four-cook rounds, one plain and one hostile, and prints a "row value" line for each of its budgets.
import { keyboardHands } from '../../properties/browser/support/hands.js';
import { startProxy } from '../../properties/browser/support/proxies.js';
import { projectPath, startBrowser, startServer } from '../../properties/browser/support/stage.js';
import { Tab, allUnlocked } from '../../properties/browser/support/tab.js';
import { gapsBetween, percentile, timesOf } from './trace.js';

const measuredTicks = 300;
/** A seed on which the bots are slow to serve is measured for longer, up to twice as long. */
const fewestDishes = 3;
const save = JSON.stringify({ ...JSON.parse(allUnlocked), hints: { first_dish: true } });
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
  window.onFrame = ({ view }) => {
    window.samples.push({ tick: view.tick, drawCalls, domWrites });
    drawCalls = domWrites = 0;
  };
}

/** Runs in the page: marks in the trace where the HUD's work begins, and where the renderer's follows it. */
async function markHud() {
  const [{ Hud }, { Renderer }] = await Promise.all([
    import('/static/js/hud/hud.js'),
    import('/static/js/draw/renderer.js'),
  ]);
  for (const [methods, name] of [
    [Hud.prototype, 'update'],
    [Renderer.prototype, 'draw'],
  ]) {
    const method = methods[name];
    methods[name] = function marked(...values) {
      console.timeStamp(name);
      return method.apply(this, values);
    };
  }
}

/** Runs in the page: notes when each score is shown. */
function noteScores() {
  const score = document.getElementById('score');
  window.shown = [];
  new MutationObserver(() => window.shown.push({ score: Number(score.textContent), at: Date.now() })).observe(
    score,
    { childList: true },
  );
}

/** Runs in a tab of its own, so that it costs the page nothing: a spectator hears of each dish when the page does. */
function noteDishes(room) {
  const socket = new WebSocket(`ws://${location.host}/ws/${room}`);
  window.served = [];
  socket.onopen = () =>
    socket.send(
      JSON.stringify({ type: 'hello', protocol: 1, name: 'Clock', spectate: true, encoding: 'json' }),
    );
  socket.onmessage = ({ data }) => {
    const snap = data.includes('"served"') && JSON.parse(data);
    if (snap?.events?.some(({ type }) => type === 'served')) {
      window.served.push({ score: snap.score, at: Date.now() });
    }
  };
}

/** From the news of each dish to its score on the HUD. */
async function dishDelays(page, clock) {
  const served = await clock.evaluate(() => window.served);
  const shown = await page.evaluate(() => window.shown);
  const delayOf = (dish) => (shown.find(({ score }) => score >= dish.score)?.at ?? Date.now()) - dish.at;
  return served.map((dish) => Math.max(0, delayOf(dish)));
}

/** A frame runs from one start to the next, so it holds script, style, layout, paint and messages. */
function costsIn(trace) {
  const [starts, hudStarts, hudEnds] = ['FireAnimationFrame', 'update', 'draw'].map((mark) =>
    timesOf(trace, mark),
  );
  return {
    frames: gapsBetween(starts),
    huds: hudStarts.slice(0, -1).map((start) => hudEnds.find((end) => end >= start) - start),
  };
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

/** Runs and dashes to and fro, for as many ticks as `wanted()` gives. */
async function runLaps(tab, wanted) {
  const { page } = tab;
  const hands = keyboardHands(tab);
  const tickNow = () => page.evaluate(() => window.last.view.tick);
  const firstTick = await tickNow();
  for (let lap = 0; (await tickNow()) - firstTick < (await wanted()); lap += 1) {
    await hands.push(lap % 2 ? 'left' : 'right');
    await page.keyboard.press('ShiftLeft');
    await page.waitForTimeout(700);
  }
}

/** Three bots cook, while the player's own cook runs laps so that prediction works too. */
async function measureRound(browser, server, level) {
  const tab = await Tab.open(browser, server.url, { save, viewport });
  const { page } = tab;
  await tab.host(level);
  for (const seat of [1, 2, 3]) {
    await page.click(`#seats .seat-${seat} >> text=Add bot`);
  }
  const room = await tab.text('#room-code');
  const clock = await browser.newPage();
  await clock.goto(`${server.url}/static/art/favicon.svg`);
  await tab.start();
  await tab.until(() => window.last.view.orders.length >= 4);
  await page.evaluate(noteScores);
  await clock.evaluate(noteDishes, room);
  await page.evaluate(markHud);
  await browser.startTracing(page, {
    categories: ['devtools.timeline'],
    path: projectPath(`build/reports/browser/trace_${level}.json`),
  });
  await runLaps(tab, async () =>
    (await clock.evaluate(() => window.served.length)) < fewestDishes ? 2 * measuredTicks : measuredTicks,
  );
  const delays = await dishDelays(page, clock);
  const costs = costsIn(await browser.stopTracing());
  // Counting costs a sixth of a frame, so it waits until the timing is done.
  await page.evaluate(countWork);
  await runLaps(tab, () => measuredTicks);
  const samples = await page.evaluate(() => window.samples);
  await Promise.all([page.context().close(), clock.close()]);
  const column = (name) => samples.map((sample) => sample[name]);
  const seconds = (samples.at(-1).tick - samples[0].tick) / 20;
  return {
    frames: costs.frames.length,
    dishes: delays.length,
    frame_cpu_p95_us: percentile(costs.frames, 0.95),
    hud_p95_us: percentile(costs.huds, 0.95),
    draw_calls: Math.max(...column('drawCalls')),
    dom_writes: column('domWrites').reduce((sum, count) => sum + count) / seconds,
    dish_to_hud_ms: percentile(delays, 0.9),
    faults: tab.faults.length,
  };
}

const server = await startServer();
const browser = await startBrowser();
try {
  const rows = {
    first_load_bytes: await measureFirstLoad(browser, server),
    ...(await measureRound(browser, server, '03_rush')),
  };
  for (const [row, value] of Object.entries(await measureRound(browser, server, '07_storm'))) {
    rows[`hostile_${row}`] = value;
  }
  Object.entries(rows).forEach(([row, value]) => console.log(row, Math.round(value)));
} finally {
  await browser.close();
  server.stop();
}
