// Everything that the kernel or the shipped recipes can name has its picture, effect and sound.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { projectPath } from './support/stage.js';
import { browserSuite } from './support/suite.js';

const shipped = Object.keys(JSON.parse(readFileSync(projectPath('levels/recipes.json'), 'utf8')).ingredients);

/** Runs in the page: the kernel's names, and `window.sketch`, which draws and tells what it found. */
async function openStudio() {
  const [{ loadModule }, { loadSprites }, { blankCanvas }, { Pen }] = await Promise.all(
    ['wasm', 'draw/sprites', 'draw/canvas', 'draw/pen'].map((name) => import(`/static/js/${name}.js`)),
  );
  const module = await loadModule('client');
  module.call.vocabulary();
  window.sprites = await loadSprites();
  window.missing = [];
  const canvas = blankCanvas(128, 128);
  const pen = new Pen(canvas, window.sprites, 1);
  pen.sprite = (name, ...rest) =>
    window.sprites.has(name) ? Pen.prototype.sprite.call(pen, name, ...rest) : window.missing.push(name);
  window.sketch = (draw) => {
    pen.begin(64, 64);
    draw(pen);
    return canvas.toDataURL();
  };
  return Object.fromEntries(
    Object.entries(JSON.parse(module.reply)).map(([key, names]) => [
      key,
      names.filter((name) => name !== 'none'),
    ]),
  );
}

async function sketchFood([items, forms]) {
  const { drawFood } = await import('/static/js/draw/food.js');
  return items.flatMap((item) =>
    forms.flatMap((form) =>
      [false, true].map((plated) =>
        window.sketch((pen) => drawFood(pen, { parts: [{ item, form }], plated })),
      ),
    ),
  );
}

async function sketchPoses() {
  const { drawCook, seats } = await import('/static/js/draw/cooks.js');
  const food = { parts: [{ item: 'any', form: 'raw' }], spoiled: true };
  const poses = [[{}], [{ speed: 1 }], [{ food }], [{ working: true }], [{ stunned: true }], [{}, 'happy']];
  window.sketch((pen) =>
    ['sad', ''].forEach((mood) => drawCook(pen, 0, { facing: 'down', speed: 0 }, mood, 3300)),
  );
  return seats.flatMap((_, seat) =>
    ['up', 'down', 'left', 'right'].flatMap((facing) =>
      poses.map(([pose, mood = '']) =>
        window.sketch((pen) => drawCook(pen, seat, { facing, speed: 0, ...pose }, mood, 100)),
      ),
    ),
  );
}

async function sketchStoves({ fixtures, phases }) {
  const { drawFixtures } = await import('/static/js/draw/fixtures.js');
  const { drawProgress } = await import('/static/js/draw/markers.js');
  const food = { parts: [{ item: 'any', form: 'raw' }], quality: 0.5 };
  const states = [...phases.map((phase) => ({ phase })), { phase: 'cooked', burn: 0.9 }];
  const sketchAll = (kind) =>
    states.map((state) =>
      window.sketch((pen) => {
        const kitchen = { fixtures: [{ kind, x: -0.5, y: -0.5 }] };
        const busy = [{ id: 0, food, progress: 0.5, burn: 0, ...state }];
        const view = {
          busy,
          cooks: [{ working: true, reach: 0, trashing: 0.5, x: 9, y: 9 }],
          cleanPlates: 1,
          dirtyPlates: 1,
        };
        pen.sprite(kind, 0, 0);
        drawFixtures(pen, kitchen, view, 0);
        drawProgress(pen, kitchen, view, 0);
      }),
    );
  fixtures.forEach(sketchAll);
  return sketchAll('stove');
}

/** Each surface, each state of each hazard, and each perk. */
async function sketchHazards({ surfaces, stats }) {
  const { drawFloorHazards, drawHighHazards, drawWake } = await import('/static/js/draw/hazards.js');
  const { Surfaces, paintSurface } = await import('/static/js/draw/surfaces.js');
  const here = { x: -0.5, y: -0.5 };
  const ways = [
    { x: 1, y: 0 },
    { x: -1, y: 0 },
    { x: 0, y: 1 },
    { x: 0, y: -1 },
  ];
  const belts = ways.flatMap((way) => [false, true].map((raised) => ({ kind: 'conveyor', way, raised })));
  const floors = [...surfaces.filter((kind) => kind !== 'conveyor').map((kind) => ({ kind })), ...belts];
  const fire = { fixture: 0, lit: true, fuse: 0, doused: 0 };
  const states = [
    [{}],
    ...[0.3, 1].map((fallen) => [{ spills: [{ ...here, fallen, left: 1 }] }]),
    ...[{ shut: 0 }, { shut: 0, closing: true }, { shut: 1 }].map((gate) => [
      { gates: [{ ...here, left: 0.5, ...gate }] },
    ]),
    ...[{}, { lit: false, fuse: 0.5 }, { doused: 0.5 }].map((change) => [
      { fires: [{ ...fire, ...change }] },
    ]),
    [{ fires: [fire] }, { working: true, reach: 0 }],
    [{ flights: [{ x: 0.2, y: 0, cook: 0, tilesLeft: 1, food: { parts: [{ item: 'egg', form: 'raw' }] } }] }],
    [{}, { throw: { fixture: 0 } }],
    ...[{}, { active: true }, { risky: true }, { stalled: true }].map((dash) => [
      {},
      { dash: { heat: 0.5, ...dash } },
    ]),
  ];
  return [
    ...floors.map((floor) =>
      window.sketch((pen) => {
        paintSurface(pen, { ...here, ...floor });
        new Surfaces([{ ...here, ...floor }]).draw(pen, { rolled: 0, slide: 0 }, 0);
      }),
    ),
    ...states.map(([hazards, pose]) =>
      window.sketch((pen) => {
        const cook = { x: 0, y: 0, facing: 'right', ...pose };
        const view = {
          cooks: [cook],
          hazards: { spills: [], gates: [], fires: [], flights: [], ...hazards },
        };
        drawFloorHazards(pen, view, 0);
        drawWake(pen, cook);
        drawHighHazards(pen, { fixtures: [here] }, view, [0], 0);
      }),
    ),
    ...stats.map((stat) => window.sketch((pen) => pen.sprite(`perk-${stat}`, 0, 0))),
  ];
}

async function findUnvoiced({ events, denials }) {
  const [{ effects }, { sounds }, words] = await Promise.all(
    ['draw/effects', 'sound', 'words'].map((name) => import(`/static/js/${name}.js`)),
  );
  const { emotes } = await (await fetch('/api/config')).json();
  return [
    ...events.filter((type) => !window.sprites.has(effects[type]?.burst.sprite) || !sounds[type]),
    ...denials.filter((reason) => !words.denials[reason]),
    ...emotes.filter((emote) => !window.sprites.has(`emote-${emote}`)),
  ];
}

function assertAllDiffer(pictures, atLeast) {
  assert.ok(pictures.length >= atLeast);
  assert.equal(new Set(pictures).size, pictures.length);
}

browserSuite('the art', {
  async 'every food, fixture state, pose, hazard, event and refusal is drawn in a way of its own'({ open }) {
    const { page } = await open();
    const names = await page.evaluate(openStudio);
    const foods = shipped.flatMap((item) => names.forms.map((form) => `${item}-${form}`));
    assert.deepEqual(
      await page.evaluate((wanted) => wanted.filter((name) => !window.sprites.has(name)), foods),
      [],
    );
    assertAllDiffer(await page.evaluate(sketchFood, [[...shipped, 'kohlrabi', 'kale'], names.forms]), 12);
    assertAllDiffer(await page.evaluate(sketchPoses), 96);
    assertAllDiffer(await page.evaluate(sketchStoves, names), 5);
    assertAllDiffer(await page.evaluate(sketchHazards, names), 38);
    assert.deepEqual(await page.evaluate(() => window.missing), []);
    assert.deepEqual(await page.evaluate(findUnvoiced, names), []);
  },
});
