// Loads the game, wires its parts together and runs the one animation loop.
import { byId, onClick, setText } from './dom.js';
import { Pictures } from './draw/pictures.js';
import { loadSprites } from './draw/sprites.js';
import { Game } from './game.js';
import { watchControls } from './input/controls.js';
import { couch } from './input/couch.js';
import { connectedPads, padMenus } from './input/gamepad.js';
import { watchFrameRate } from './meter.js';
import { ask } from './net/api.js';
import { setUpEndless } from './screens/endless.js';
import { fetchEditor, setUpEditorDoors } from './screens/editor.js';
import { showError } from './screens/error.js';
import { setUpLanding } from './screens/landing.js';
import { setUpLobby } from './screens/lobby.js';
import { inKitchen } from './screens/machine.js';
import { isSteering, setUpMenu, toggleMenu } from './screens/menu.js';
import { setUpResults } from './screens/results.js';
import { recall } from './storage.js';
import { loadModule } from './wasm.js';

/** Fills the page's `data-icon` and `data-cook` placeholders. @param {Pictures} pictures */
function decorate(pictures) {
  for (const slot of document.querySelectorAll('[data-icon]')) {
    slot.prepend(pictures.icon(slot.getAttribute('data-icon') ?? ''));
  }
  byId('error-cook').append(pictures.cook(1, 'sad'));
}

/** Browsers give a hidden tab no frames, so it stops drawing by itself. @param {Game} game */
function runLoop(game) {
  const pollControls = watchControls(
    isSteering,
    () => game.session?.own ?? [],
    (seat, intent) => game.session?.steer(seat, intent),
  );
  const pollMenus = padMenus(isSteering, toggleMenu);
  const frame = () => {
    requestAnimationFrame(frame);
    const startedAt = performance.now();
    if (couch.notice(connectedPads(), inKitchen())) {
      game.refresh();
    }
    pollControls();
    pollMenus();
    game.frame(startedAt);
  };
  requestAnimationFrame(frame);
}

async function start() {
  const [module, sprites, config, { levels }] = await Promise.all([
    loadModule('client'),
    loadSprites(),
    ask('config'),
    ask('levels'),
  ]);
  const pictures = new Pictures(sprites);
  const game = new Game(module, pictures, config, levels);
  decorate(pictures);
  setUpLanding(game, pictures);
  setUpLobby(game);
  setUpEndless(game);
  setUpResults(game);
  setUpMenu(game);
  setUpEditorDoors(game);
  onClick('connecting-cancel', () => game.leave());
  onClick('reconnecting-leave', () => game.leave());
  watchFrameRate((text) => setText(byId('fps'), text));
  runLoop(game);
  game.editing = Boolean(recall('editing')) && (await fetchEditor(game));
  game.open();
}

if (typeof WebAssembly === 'object') {
  start().catch((error) => showError('no_load', {}, String(error.message)));
} else {
  showError('no_wasm');
}
