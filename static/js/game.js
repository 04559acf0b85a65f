// The game as a whole: entering and leaving rooms, and turning what the room says into screens.
import { byId, setText, show } from './dom.js';
import { Cards } from './hud/cards.js';
import { isLearning } from './hud/hints.js';
import { ask } from './net/api.js';
import { Session } from './net/session.js';
import { Round } from './round.js';
import { cardIdOf, revealShift, takeUpLinkedShift } from './screens/endless.js';
import { showError } from './screens/error.js';
import { playerName, refreshLanding } from './screens/landing.js';
import { bestAt } from './screens/levels.js';
import { renderLobby } from './screens/lobby.js';
import { currentScreen, enter, inKitchen, screenOf } from './screens/machine.js';
import { isSteering, renderMenu } from './screens/menu.js';
import { renderChoices, revealResult } from './screens/results.js';
import { toast } from './screens/toast.js';
import { Speaker } from './sound.js';
import { recall, remember, saveIfHigher, saved } from './storage.js';

/** @import { Card, Config, Lobby, Result } from './net/api.js' */

const emoteMs = 2200;

export class Game {
  speaker = new Speaker();
  /** @type {Session | undefined} */
  session;
  /** By seat, those now showing. @type {(string | undefined)[]} */
  emotes = [];
  /** When the countdown ends, on the page's clock. */
  startsAt = 0;
  /** Set once the level editor has loaded. @type {((now: number) => void) | undefined} */
  drawEditor;
  /** Whether the editor stands in for the landing page and the lobby. */
  editing = false;
  /** The file of the level that the next lobby is to play. */
  #ownLevel = '';
  /** @type {Round | undefined} */
  #round;
  /** @type {Result | undefined} */
  #revealed;
  /** @type {number[]} */
  #emoteTimers = [];
  /** Stands in for the tab's storage where that is blocked. */
  #seat = { room: recall('room'), token: recall('token') };
  #wantsBot = false;
  #isNewRoom = false;
  #kicked = false;

  /**
   * @param {import('./wasm.js').Module} module
   * @param {import('./draw/pictures.js').Pictures} pictures
   * @param {Config} config
   * @param {Card[]} cards
   */
  constructor(module, pictures, config, cards) {
    this.module = module;
    this.pictures = pictures;
    this.config = config;
    this.cards = cards;
    this.perkCards = new Cards(pictures, isSteering, (fields) => this.session?.send('perk', fields));
  }

  /** Follows the address: back into this tab's seat after a reload, or else to the front door. */
  open() {
    const invitedTo = new URLSearchParams(location.search).get('room') ?? '';
    if (invitedTo && invitedTo === this.#seat.room && this.#seat.token) {
      this.join(invitedTo, Boolean(recall('watching')));
    } else {
      refreshLanding(invitedTo);
      enter(this.editing ? 'editor' : 'landing');
      renderMenu(this);
    }
  }

  /** @param {boolean} editing */
  setEditing(editing) {
    this.#keepEditing(editing);
    if (this.session) {
      this.#render(this.session);
    } else {
      this.open();
    }
  }

  /** Makes a level the room's, in a new room if there is none. @param {string} file */
  playOwn(file) {
    if (this.session) {
      this.session.send('upload_level', { file });
      this.setEditing(false);
    } else {
      this.#keepEditing(false);
      this.create(false, file);
    }
  }

  /** @param {boolean} withBot whether to start at once, beside a bot @param {string} [ownLevel] its file */
  async create(withBot, ownLevel = '') {
    enter('connecting');
    try {
      const { code } = await ask('rooms', 'POST');
      if (currentScreen() === 'connecting' && !this.session) {
        this.join(code);
        this.#wantsBot = withBot;
        this.#ownLevel = ownLevel;
        this.#isNewRoom = true;
      }
    } catch (error) {
      const refusal = error instanceof Error && error.cause === 'refused' ? error.message : undefined;
      showError(
        'no_room',
        { create: () => this.create(withBot, ownLevel), home: () => this.leave() },
        refusal,
      );
    }
  }

  /** @param {string} room @param {boolean} [spectate] */
  join(room, spectate = false) {
    const token = room === this.#seat.room ? this.#seat.token : '';
    const stars = Object.fromEntries(
      Object.entries(saved('stars')).filter(([level]) => this.cards.some(({ id }) => id === level)),
    );
    this.session?.close();
    this.#wantsBot = this.#isNewRoom = this.#kicked = false;
    remember('watching', spectate ? 'yes' : '');
    const session = new Session(
      this.module,
      { room, token, spectate, stars, name: playerName() },
      (message) => {
        this.#hear(session, message);
        this.#render(session);
      },
    );
    this.session = session;
    enter('connecting');
  }

  leave() {
    if (this.session?.status.link === 'joined') {
      this.session.send('leave');
      this.#keepSeat(this.session.room, '');
    }
    this.#endSession();
    this.#keepEditing(false);
    history.replaceState(null, '', location.pathname);
    this.open();
  }

  /** Draws the round, if one is on show. @param {number} startedAt */
  frame(startedAt) {
    if (currentScreen() === 'editor') {
      this.drawEditor?.(startedAt);
    }
    const scene = inKitchen() ? this.session?.scene() : undefined;
    if (this.session && scene) {
      if (this.#round?.kitchen !== scene.kitchen) {
        this.#round?.renderer.close();
        this.#round = new Round(this, this.session, scene.kitchen);
      }
      this.#round.frame(scene.view, startedAt);
    }
  }

  /** Shows the room afresh, when something at this end has changed. */
  refresh() {
    if (this.session) {
      this.#render(this.session);
    }
  }

  #endSession() {
    this.session?.close();
    this.session = undefined;
    show(byId('reconnecting'), false);
  }

  /** @param {boolean} editing */
  #keepEditing(editing) {
    this.editing = editing;
    remember('editing', editing ? 'yes' : '');
  }

  /** @param {string} room @param {string} token */
  #keepSeat(room, token) {
    this.#seat = { room, token };
    remember('room', room);
    remember('token', token);
  }

  /** @param {Session} session @param {any} message */
  #hear(session, message) {
    if (message?.type === 'welcome') {
      this.#keepSeat(session.room, message.token);
      history.replaceState(null, '', `?room=${session.room}`);
    } else if (message?.type === 'lobby' && this.#isNewRoom) {
      this.#isNewRoom = false;
      const isLinked = !this.#ownLevel && takeUpLinkedShift(this);
      if (this.#ownLevel) {
        session.send('upload_level', { file: this.#ownLevel });
      }
      if (this.#wantsBot) {
        this.#startWithBot(session, message, isLinked);
      }
    } else if (message?.type === 'countdown') {
      this.startsAt = performance.now() + message.seconds * 1000;
      setText(byId('count'), '');
    } else if (message?.event === 'emote') {
      this.#showEmote(session, message.seat, message.emote);
    } else if (message?.event === 'draining') {
      toast(`The server stops within ${message.seconds} seconds.`);
    } else if (message?.type === 'err' && message.fatal) {
      this.#kicked = Boolean(message.kicked);
    } else if (message?.type === 'err') {
      toast(message.message);
    }
  }

  /** In the first open kitchen that has no star yet, unless one is chosen already.
   * @param {Session} session @param {Lobby} lobby @param {boolean} isChosen */
  #startWithBot(session, lobby, isChosen) {
    const open = this.cards.filter(({ id }) => lobby.unlocked.includes(id));
    const card = open.find(({ id }) => !bestAt(lobby, id).stars) ?? open[open.length - 1];
    this.#wantsBot = false;
    if (!isChosen) {
      session.send('set_level', { level: card.id });
    }
    for (let crew = 1; crew < Math.min(card.max_cooks, Math.max(2, card.min_cooks)); crew += 1) {
      session.send('add_bot');
    }
    session.send('ready', { ready: true });
    session.send('start', { learning: isLearning() });
  }

  /** @param {Session} session @param {number} seat @param {string} emote */
  #showEmote(session, seat, emote) {
    this.emotes[seat] = emote;
    this.speaker.play('emote');
    clearTimeout(this.#emoteTimers[seat]);
    this.#emoteTimers[seat] = setTimeout(() => {
      this.emotes[seat] = undefined;
      if (this.session === session) {
        this.#render(session);
      }
    }, emoteMs);
  }

  /** @param {Session} session */
  #render(session) {
    const { lobby, result, status } = session;
    const screen = screenOf(session, this.editing);
    if (screen === 'error') {
      this.#fail(session);
      return;
    }
    if (screen === 'play' && currentScreen() === 'countdown') {
      this.speaker.play('go');
    }
    if (screen === 'lobby' && lobby) {
      renderLobby(this, session, lobby);
    } else if (screen === 'results' && lobby && result) {
      this.#reveal(session, lobby, result);
      renderChoices(session, lobby, result);
    }
    show(byId('reconnecting'), status.link === 'reconnecting');
    enter(screen);
    renderMenu(this);
  }

  /** @param {Session} session @param {Lobby} lobby @param {Result} result */
  #reveal(session, lobby, result) {
    if (this.#revealed === result) {
      return;
    }
    this.#revealed = result;
    const cooked = session.own.some((seat) => seat < result.cooks.length);
    const id = cardIdOf(result.level);
    const record = cooked && result.score > (saved('bests')[id] ?? 0);
    if (cooked) {
      saveIfHigher('stars', id, result.stars);
      saveIfHigher('bests', id, result.score);
    }
    revealResult(this, lobby, result, record);
    revealShift(this, session, result);
    this.speaker.play(result.stars > 0 ? 'won' : 'lost');
  }

  /** @param {Session} session */
  #fail({ room, status }) {
    const code = this.#kicked ? 'kicked' : status.fatal || 'unreachable';
    this.#endSession();
    if (room === this.#seat.room && (code === 'room_gone' || code === 'kicked')) {
      this.#keepSeat('', '');
    }
    showError(code, {
      create: () => this.create(false),
      rejoin: () => this.join(room, Boolean(recall('watching'))),
      watch: () => this.join(room, true),
      home: () => this.leave(),
    });
    renderMenu(this);
  }
}
