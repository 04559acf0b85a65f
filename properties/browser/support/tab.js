// One player's browser, with a record of what it drew and of anything that it should not have done.
import assert from 'node:assert/strict';

/** Only a broken page waits this long, however loaded the machine. */
const patienceMs = 60_000;
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const stars = { '01_booths': 1, '02_hall': 1, '03_rush': 1, '04_stunts': 1, '05_cards': 1, '06_closing': 1 };
export const allUnlocked = JSON.stringify({ format: 1, stars });

/** A save with every level open, the first dish served, and these hints seen. */
export function veteran(hints = {}) {
  return JSON.stringify({ format: 1, stars, hints: { first_dish: true, ...hints } });
}

/** Runs in the page: keeps its latest frame in `last`, counts them in `drawn`, and keeps all `events`. */
function watchFrames() {
  Object.assign(window, { drawn: 0, events: [], watchers: [] });
  addEventListener('DOMContentLoaded', async () => {
    const { meter } = await import('/static/js/meter.js');
    meter.addEventListener('frame', ({ detail }) => {
      window.drawn += 1;
      const { view, viewpoint } = detail;
      window.last = { ...detail, me: view.cooks[viewpoint.own[0]], screen: document.body.dataset.screen };
      window.events.push(...view.events);
      window.watchers.forEach((watcher) => (watcher.met ||= Boolean(watcher.condition())));
      window.onFrame?.(window.last);
    });
  });
}

export class Tab {
  /** Console errors, uncaught exceptions, dialogs and requests to other origins. */
  faults = [];

  /** `save` is what `localStorage` holds at first, and `prepare` runs in the page before its own scripts. */
  static async open(browser, url, { save, prepare, ...options } = {}) {
    const { origin } = new URL(url);
    const origins = save ? [{ origin, localStorage: [{ name: 'undercooked', value: save }] }] : [];
    const context = await browser.newContext({
      viewport: { width: 800, height: 560 },
      storageState: { cookies: [], origins },
      ...options,
    });
    if (prepare) {
      await context.addInitScript(prepare);
    }
    return Tab.openIn(context, url);
  }

  static async openIn(context, url) {
    const tab = new Tab(await context.newPage(), url.startsWith('file:') ? url : `${new URL(url).origin}/`);
    tab.page.setDefaultTimeout(patienceMs);
    if (!url.startsWith('file:')) {
      await tab.page.addInitScript(watchFrames);
    }
    await tab.page.goto(url);
    return tab;
  }

  /** Every request must start with `home`. */
  constructor(page, home) {
    this.page = page;
    const note = (fault) => this.faults.push(fault);
    const checkOrigin = (url) =>
      /^data:/.test(url) || url.replace(/^ws/, 'http').startsWith(home) || note(`off origin: ${url}`);
    page.on('console', (message) => message.type() === 'error' && note(message.text()));
    page.on('pageerror', (error) => note(error.stack));
    page.on('dialog', (dialog) => note(`dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on('request', (request) => checkOrigin(request.url()));
    page.on('websocket', (socket) => checkOrigin(socket.url()));
  }

  /** Waits for a condition that lasts. It is polled by timer, which works in a hidden tab too. */
  async until(condition, argument) {
    return (await this.page.waitForFunction(condition, argument, { polling: 25 })).jsonValue();
  }

  /** For a condition that passes, and that a poll could miss: it is tried on every frame from now on. Gives a
   * wait for it to have held once. */
  async watch(condition) {
    const index = await this.page.evaluate(`window.watchers.push({ condition: ${condition} }) - 1`);
    return () => this.until((nth) => window.watchers[nth].met, index);
  }

  /** Play is reached once its clock runs, as only then does a key count. */
  async reaches(screen) {
    await this.until(
      (name) =>
        document.body.dataset.screen === name &&
        (name !== 'play' || (window.last?.screen === name && window.last.view.tick > 0)),
      screen,
    );
  }

  /** Waits for the server to have played this many more ticks, or to end the round. */
  async waitTicks(count) {
    const goal = count + (await this.page.evaluate(() => window.last.view.tick));
    await this.until((tick) => window.last.view.tick >= tick || window.last.view.verdict !== 'playing', goal);
  }

  async waitFrames(count) {
    await this.until((goal) => window.drawn >= goal, count + (await this.page.evaluate(() => window.drawn)));
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /** This tab's own cook, as last drawn. */
  me() {
    return this.page.evaluate(() => window.last.me);
  }

  /** Gets to a control with the Tab key alone. */
  async tabTo(selector) {
    await this.page.locator(`${selector}:enabled`).waitFor();
    for (
      let presses = 0;
      !(await this.page.evaluate((wanted) => document.activeElement.matches(wanted), selector));
      presses += 1
    ) {
      assert.ok(presses < 60, `the keyboard cannot reach ${selector}`);
      await this.page.keyboard.press('Tab');
    }
  }

  async pressByKeyboard(selector) {
    await this.tabTo(selector);
    await this.page.keyboard.press('Enter');
  }

  /** Makes a room, and gives its link. */
  async host(level) {
    await this.page.click('#create');
    await this.reaches('lobby');
    if (level) {
      await this.page.click(`.level[data-key="${level}"]`);
    }
    return this.page.inputValue('#link');
  }

  async acceptInvitation() {
    await this.page.click('#invited');
    await this.reaches('lobby');
  }

  /** As host, readies everyone and plays through the countdown. */
  async start(...guests) {
    for (const { page } of [...guests, this]) {
      await page.click('#ready');
    }
    await this.page.click('#start');
    await Promise.all([this, ...guests].map((tab) => tab.reaches('play')));
  }
}
