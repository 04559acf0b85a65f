// Ways to steer a cook, and a newcomer who does whatever the hints say.

const arrowKeys = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const ways = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** `push` takes a direction, or nothing to stop; `button` takes whether it is down. */
export function keyboardHands({ page }) {
  let held;
  return {
    async push(way) {
      await (held && page.keyboard.up(held));
      held = arrowKeys[way];
      await (held && page.keyboard.down(held));
    },
    button: (down) => page.keyboard[down ? 'down' : 'up']('Space'),
  };
}

/** Two real touch points: one on the stick and one on the button. */
export async function touchHands({ page }) {
  const devtools = await page.context().newCDPSession(page);
  const fingers = new Map();
  const place = async (id, selector, way) => {
    if (fingers.has(id)) {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [fingers.get(id)] });
      fingers.delete(id);
    }
    if (way) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      fingers.set(id, { id, x: x + width * (0.5 + way[0] * 0.45), y: y + height * (0.5 + way[1] * 0.45) });
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [...fingers.values()],
      });
    }
  };
  return {
    push: (way) => place(0, '#stick', ways[way]),
    button: (down) => place(1, '#act', down && [0, 0]),
    async tap(selector) {
      await place(2, selector, [0, 0]);
      await place(2);
    },
  };
}

/** What is drawn is only predicted. A key that is held this long after it shows has reached the server on a tick
 * of its own, even if it was late. */
export const sureTicks = 3;

export async function face(tab, hands, way) {
  await hands.push(way);
  await tab.until((wanted) => window.last.me.facing === wanted, way);
  await tab.waitTicks(sureTicks);
  await hands.push();
}

/** In a booth, runs along the wall to the fixture's corner and turns to face it. */
export async function walkTo(tab, hands, id) {
  const { kitchen, me } = await tab.page.evaluate(() => ({
    kitchen: window.last.kitchen,
    me: window.last.me,
  }));
  const { x, y } = kitchen.fixtures[id];
  const sideways = y > 0 && y < kitchen.height - 1;
  const [across, along] = [x + 0.5 < me.x ? 'left' : 'right', y + 0.5 < me.y ? 'up' : 'down'];
  const [axis, line] = sideways ? ['y', y] : ['x', x];
  if (Math.floor(me[axis]) !== line) {
    await hands.push(sideways ? along : across);
    await tab.until(([name, goal]) => Math.abs(window.last.me[name] - goal - 0.5) < 0.3, [axis, line]);
  }
  const facing = sideways ? across : along;
  await hands.push(facing);
  await tab.until(
    ([goal, way]) =>
      window.last.me.reach === goal && window.last.me.facing === way && window.last.me.speed === 0,
    [id, facing],
  );
  await tab.waitTicks(sureTicks);
  await hands.push();
}

/** Runs in the page: what the hint asks for, once it asks for something. */
function readHint() {
  const shown = (id) => document.getElementById(id).offsetParent !== null;
  const text = document.getElementById('hint-text').textContent;
  const { view, viewpoint } = window.last;
  const served = window.events.some(({ type, cook }) => type === 'served' && cook === viewpoint.own[0]);
  if (served || view.verdict !== 'playing') {
    return { done: true };
  }
  return shown('hint-press') ? { text } : shown('hint-walk') && { text, walkTo: viewpoint.pointAt };
}

/** Presses for a hint, and tells whether that moved it on. Like a person, it gives up after a few seconds. */
async function obey(tab, hands, text) {
  const before = await tab.page.evaluate(() => ({
    events: window.events.length,
    tick: window.last.view.tick,
  }));
  await hands.button(true);
  // The hint follows the prediction. Only the server's answer tells whether the press has ended the guide.
  const { moved } = await tab.until(
    ([shown, { events, tick }]) => {
      const { view, viewpoint } = window.last;
      const answered = window.events.slice(events).some(({ cook }) => cook === viewpoint.own[0]);
      const changed = document.getElementById('hint-text').textContent !== shown;
      return (
        ((changed && answered) || view.tick > tick + 100 || view.verdict !== 'playing') && { moved: changed }
      );
    },
    [text, before],
  );
  // Setting food on a board starts the chop, and the hint then says to hold on.
  await tab.until(() => !window.last.me.working);
  await hands.button(false);
  await tab.waitFrames(3);
  return moved;
}

/** Follows the arrow and presses when told, until the first dish is served. Gives the hints that it obeyed. */
export async function followHints(tab, hands) {
  const obeyed = [];
  for (let hint = await tab.until(readHint); !hint.done; hint = await tab.until(readHint)) {
    if (hint.walkTo !== undefined) {
      await walkTo(tab, hands, hint.walkTo);
    } else if (await obey(tab, hands, hint.text)) {
      obeyed.push(hint.text);
    }
  }
  return obeyed;
}
